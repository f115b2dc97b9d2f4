import { asKind, fitsIn, parseNumber, toBoolean, toDate, toLong, toNumber, toText } from "./conversions.ts";
import { fail } from "./errors.ts";
import { EMPTY, isDate, KIND, type Kind, type Plain, plain, Typed, type Value, VbObject } from "./values.ts";

/** A result takes the later of its operands' subtypes. */
const ADDING: readonly Kind[] = [
  KIND.Byte,
  KIND.Integer,
  KIND.Long,
  KIND.Single,
  KIND.Double,
  KIND.Currency,
  KIND.Date,
];
const MULTIPLYING: readonly Kind[] = [KIND.Byte, KIND.Integer, KIND.Long, KIND.Single, KIND.Currency, KIND.Double];
const WIDER: Partial<Record<Kind, Kind>> = {
  [KIND.Byte]: KIND.Integer,
  [KIND.Integer]: KIND.Long,
  [KIND.Long]: KIND.Double,
  [KIND.Single]: KIND.Double,
};

export function kindOf(value: Plain): Kind {
  return value instanceof Typed
    ? value.kind
    : value === EMPTY || typeof value === "boolean"
      ? KIND.Integer
      : KIND.Double;
}

function resultKind(order: readonly Kind[], left: Plain, right: Plain): Kind {
  const kinds = [kindOf(left), kindOf(right)].map((kind) => (order.includes(kind) ? kind : KIND.Double));
  if (kinds.includes(KIND.Single) && kinds.includes(KIND.Long)) return KIND.Double;
  return order.findLast((kind) => kinds.includes(kind)) as Kind;
}

/** Arithmetic widens a result that does not fit, and overflows only at the widest subtype. */
export function widened(kind: Kind, value: number): Value {
  const wider = WIDER[kind];
  return wider && !fitsIn(kind, value) ? widened(wider, value) : asKind(kind, value);
}

type Binary = (left: Value, right: Value) => Value;

const nullable =
  (operate: (left: Plain, right: Plain) => Value): Binary =>
  (givenLeft, givenRight) => {
    const [left, right]: [Plain, Plain] = [plain(givenLeft), plain(givenRight)];
    return left === null || right === null ? null : operate(left, right);
  };

function wholeKind(left: Plain, right: Plain): Kind {
  const kind = resultKind(MULTIPLYING, left, right);
  return kind === KIND.Byte || kind === KIND.Integer ? kind : KIND.Long;
}

const dividingWholes = (operate: (left: number, right: number) => number): Binary =>
  nullable((left, right) => asKind(wholeKind(left, right), operate(toLong(left), toLong(right) || fail(11))));

/** Bit by bit, with True as -1. With Null, the result is known only if Null's bits cannot matter. */
const logical =
  (operate: (left: number, right: number) => number): Binary =>
  (givenLeft, givenRight) => {
    const sides = [plain(givenLeft), plain(givenRight)].map((side) =>
      typeof side === "string" && /^(true|false)$/i.test(side) ? toBoolean(side) : side,
    );
    const [left, right] = sides as [Plain, Plain];
    const resultWith = (unknown: number): number =>
      operate(left === null ? unknown : toLong(left), right === null ? unknown : toLong(right));
    const bits = resultWith(0);
    if (sides.includes(null) && (left === right || bits !== resultWith(-1))) return null;
    if (typeof (left ?? right) === "boolean" && typeof (right ?? left) === "boolean") return bits !== 0;
    const kind = wholeKind(left ?? right, right ?? left);
    return new Typed(kind, kind === KIND.Byte ? bits & 255 : bits);
  };

/** Below, at or above 0. A side is fixed if it is a literal or a conversion: the other side then takes its type. */
function order(left: Plain, right: Plain, isLeftFixed: boolean, isRightFixed: boolean): number {
  const sign = <Side>(first: Side, second: Side): number => (first < second ? -1 : first > second ? 1 : 0);
  const [isLeftText, isRightText] = [typeof left === "string", typeof right === "string"];
  if (!isLeftText && !isRightText) return sign(toNumber(left), toNumber(right));
  if (!isLeftText) return -order(right, left, isRightFixed, isLeftFixed);
  if (isRightText || right === EMPTY || (isLeftFixed && !isRightFixed)) return sign(left, toText(right));
  const number = toNumber(right);
  // Between two variables, any text is greater than any number.
  if (!isRightFixed) return 1;
  if (typeof right === "boolean" && /^(true|false)$/i.test(left as string))
    return sign(toNumber(toBoolean(left)), number);
  // Unlike with a number, text that is none is no mismatch with a Boolean. It only differs.
  if (typeof right === "boolean" && parseNumber(left as string) === undefined) return 1;
  return sign(isDate(right) ? toDate(left) : toNumber(left), number);
}

const comparing =
  (holds: (sign: number) => boolean) =>
  (
    givenLeft: Value,
    givenRight: Value,
    isLeftFixed: boolean = false,
    isRightFixed: boolean = false,
  ): boolean | null => {
    const [left, right]: [Plain, Plain] = [plain(givenLeft), plain(givenRight)];
    return left === null || right === null ? null : holds(order(left, right, isLeftFixed, isRightFixed));
  };

const not = logical((left) => ~left);

export const OPERATORS = {
  "+": nullable((left, right) => {
    const isText =
      [left, right].every((side) => typeof side === "string" || side === EMPTY) && (left !== EMPTY || right !== EMPTY);
    return isText
      ? toText(left) + toText(right)
      : widened(resultKind(ADDING, left, right), toNumber(left) + toNumber(right));
  }),
  "-": nullable((left, right) =>
    widened(
      isDate(left) && isDate(right) ? KIND.Double : resultKind(ADDING, left, right),
      toNumber(left) - toNumber(right),
    ),
  ),
  "*": nullable((left, right) => widened(resultKind(MULTIPLYING, left, right), toNumber(left) * toNumber(right))),
  "/": nullable((left, right) => {
    const [dividend, divisor] = [toNumber(left), toNumber(right)];
    if (divisor === 0) fail(dividend === 0 ? 6 : 11);
    return widened(
      resultKind(MULTIPLYING, left, right) === KIND.Single ? KIND.Single : KIND.Double,
      dividend / divisor,
    );
  }),
  "\\": dividingWholes((left, right) => Math.trunc(left / right)),
  mod: dividingWholes((left, right) => left % right),
  "^": nullable((left, right) => {
    const power = toNumber(left) ** toNumber(right);
    return Number.isNaN(power) || (toNumber(left) === 0 && toNumber(right) < 0) ? fail(5) : asKind(KIND.Double, power);
  }),
  and: logical((left, right) => left & right),
  or: logical((left, right) => left | right),
  xor: logical((left, right) => left ^ right),
  eqv: logical((left, right) => ~(left ^ right)),
  imp: logical((left, right) => ~left | right),
  "=": comparing((sign) => sign === 0),
  "<>": comparing((sign) => sign !== 0),
  "<": comparing((sign) => sign < 0),
  ">": comparing((sign) => sign > 0),
  "<=": comparing((sign) => sign <= 0),
  ">=": comparing((sign) => sign >= 0),
  is: (left: Value, right: Value): boolean =>
    left instanceof VbObject && right instanceof VbObject ? left === right : fail(424, "Is compares two objects"),
  not: (value: Value): Value => not(value, value),
  negate(given: Value): Value {
    const value = plain(given);
    return value === null
      ? null
      : widened(kindOf(value) === KIND.Byte ? KIND.Integer : kindOf(value), 0 - toNumber(value));
  },
  concat(parts: Value[]): string | null {
    const present = parts.map(plain).filter((part) => part !== null);
    return present.length === 0 ? null : present.reduce<string>((text, part) => text + toText(part), "");
  },
};

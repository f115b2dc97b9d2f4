import { asKind, roundHalfEven, toLong, toNumber } from "../runtime/conversions.ts";
import { fail } from "../runtime/errors.ts";
import { kindOf, widened } from "../runtime/operators.ts";
import { EMPTY, integer, KIND, long, type Plain, Typed, type Value } from "../runtime/values.ts";
import { type Library, type LibraryFunction, passesNull, takes, within } from "./function.ts";

const USE_DEFAULT = -2;

const real = (
  compute: (number: number) => number,
  isAllowed: (number: number) => boolean = () => true,
): LibraryFunction =>
  takes(1, 1, (value) => (isAllowed(toNumber(value)) ? asKind(KIND.Double, compute(toNumber(value))) : fail(5)));

const keepingKind = (compute: (number: number) => number): LibraryFunction =>
  passesNull(1, 1, (value) => widened(kindOf(value as Plain), compute(toNumber(value)) + 0));

const inBase = (radix: number): LibraryFunction =>
  passesNull(1, 1, (value) =>
    (kindOf(value as Plain) === KIND.Integer ? toLong(value) & 0xffff : toLong(value) >>> 0)
      .toString(radix)
      .toUpperCase(),
  );

function formatting(prefix: string, suffix: string, bracketsByDefault: boolean): LibraryFunction {
  return takes(
    1,
    5,
    (value, decimals = -1, leadingZero = USE_DEFAULT, brackets = USE_DEFAULT, grouping = USE_DEFAULT) => {
      const choice = (tristate: Value, byDefault: boolean): boolean =>
        toLong(tristate) === USE_DEFAULT ? byDefault : toLong(tristate) !== 0;
      const digits = within(decimals, -1, 100) < 0 ? 2 : toLong(decimals);
      const number = Number((toNumber(value) * (suffix === "%" ? 100 : 1)).toPrecision(15));
      const text = Math.abs(number).toLocaleString("en-US", {
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
        useGrouping: choice(grouping, true),
      });
      const whole = prefix + (choice(leadingZero, true) ? text : text.replace(/^0\./, ".")) + suffix;
      return number >= 0 || !/[1-9]/.test(text)
        ? whole
        : choice(brackets, bracketsByDefault)
          ? `(${whole})`
          : `-${whole}`;
    },
  );
}

/** 24 bits. It starts from the host's `Math.random`, not from VBScript's fixed seed. */
interface Random {
  seed: number | undefined;
}

function seedFrom(number: number): number {
  const [bits = 0] = new Uint32Array(Float32Array.of(number).buffer);
  return (bits + (bits >>> 24)) & 0xffffff;
}

export const NUMBERS: Library = {
  abs: keepingKind(Math.abs),
  int: keepingKind(Math.floor),
  fix: keepingKind(Math.trunc),
  round: passesNull(1, 2, (value, digits = 0) =>
    widened(kindOf(value as Plain), roundHalfEven(toNumber(value), within(digits, 0, 22))),
  ),
  sgn: takes(1, 1, (value) => integer(Math.sign(toNumber(value)) + 0)),
  sqr: real(Math.sqrt, (number) => number >= 0),
  log: real(Math.log, (number) => number > 0),
  exp: real(Math.exp),
  sin: real(Math.sin),
  cos: real(Math.cos),
  tan: real(Math.tan),
  atn: real(Math.atan),
  hex: inBase(16),
  oct: inBase(8),
  rgb: takes(3, 3, (...colours) =>
    long(colours.reduceRight<number>((sum, colour) => sum * 256 + Math.min(within(colour, 0), 255), 0)),
  ),
  formatnumber: formatting("", "", false),
  formatcurrency: formatting("$", "", true),
  formatpercent: formatting("", "%", false),
  rnd: takes(0, 1, function (this: Random, given = 1) {
    const number = toNumber(given);
    const seed = number < 0 ? seedFrom(number) : (this.seed ?? Math.floor(Math.random() * 2 ** 24));
    this.seed = number === 0 ? seed : (Math.imul(seed, 0x43fd43fd) + 0xc39ec3) & 0xffffff;
    return new Typed(KIND.Single, this.seed / 2 ** 24);
  }),
  randomize: takes(0, 1, function (this: Random, given = Math.random()) {
    this.seed = seedFrom(toNumber(given)) ^ ((this.seed ?? Math.random() * 2 ** 24) & 0xffffff);
    return EMPTY;
  }),
};

import { type AttributeType, type AttributeValue, rulesOf } from "./attribute-types.ts";
import { describeValue } from "./error.ts";

/** What an attribute may hold, beyond its type. */
export interface Bounds {
  type: AttributeType;
  scale?: number | undefined;
  /** Of text, its length. */
  min?: number | string | undefined;
  max?: number | string | undefined;
  choices?: readonly (string | number)[] | undefined;
}

const LISTED_CHOICES = 20;

/** In a form that `<` compares. Undefined for what is no value of the type. */
function rankOf({ type, scale }: Bounds, value: unknown): number | bigint | string | undefined {
  const accepted = rulesOf(type === "STRING" ? "INT32" : type, scale)?.accept(value);
  if (accepted === undefined || typeof accepted === "boolean") return undefined;
  return type === "INT64" ? BigInt(accepted) : accepted;
}

/** What is wrong with the bounds themselves. */
export function flawInBounds(bounds: Bounds): string | undefined {
  const { type, scale, min, max, choices = [] } = bounds;
  const [least, most] = [rankOf(bounds, min), rankOf(bounds, max)];
  const unfit = [least === undefined ? min : undefined, most === undefined ? max : undefined].find(
    (each) => each !== undefined,
  );
  if (unfit !== undefined)
    return `cannot have ${describeValue(unfit)} as a bound. Give it ${type === "STRING" ? "a number of characters" : `a value of type ${type}`}.`;
  if (least !== undefined && most !== undefined && least > most) return "has a min above its max. Swap them.";
  const stranger = choices.find((choice) => rulesOf(type, scale)?.accept(choice) === undefined);
  return stranger === undefined
    ? undefined
    : `is of type ${type}, and cannot have ${describeValue(stranger)} among its choices.`;
}

/** `value` fits the type. Empty text is no choice, and so passes for one. */
export function breachOf(bounds: Bounds, value: AttributeValue): string | undefined {
  const { type, scale, min, max, choices } = bounds;
  if (choices && value !== "" && !choices.some((choice) => rulesOf(type, scale)?.accept(choice) === value)) {
    const listed = choices.slice(0, LISTED_CHOICES).join(", ") + (choices.length > LISTED_CHOICES ? ", …" : "");
    return `must be one of ${listed}, not ${describeValue(value)}.`;
  }
  if (min === undefined && max === undefined) return undefined;
  const isText = type === "STRING";
  const measure = isText ? (value as string).length : value;
  const rank = rankOf(bounds, measure) as number;
  const [side, bound] =
    rank < (rankOf(bounds, min) as number)
      ? ["least", min]
      : rank > (rankOf(bounds, max) as number)
        ? ["most", max]
        : [];
  return side && `must ${isText ? "have" : "be"} at ${side} ${bound}${isText ? " characters" : ""}, not ${measure}.`;
}

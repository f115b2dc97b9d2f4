import { NumberParser } from "@internationalized/number";

// Numbers as people type them. The parser alone passes over a thousands separator wherever it stands, so 12,50 would be 1250.

const format = new Intl.NumberFormat(undefined, { maximumFractionDigits: 20 });
const { locale } = format.resolvedOptions();
const parser = new NumberParser(locale);
export const DECIMAL = format.formatToParts(0.5).find(({ type }) => type === "decimal")?.value ?? ".";
/** Thousands in threes, or as in India. */
const GROUPED = /^[1-9]\d{0,2}(?:([.,'’\s])(?:\d{3}\1)*|(,)(?:\d{2},)+)\d{3}$/;

export const formatNumber = (number: number): string => format.format(number);

/** Without separators of thousands, and with no three decimals that could be taken for one. */
export function numberAsTyped(number: number): string {
  const text = number.toLocaleString("en-US", { useGrouping: false, maximumFractionDigits: 20 });
  return text.replace(/^-?[1-9]\d{0,2}\.\d{3}$/, "$&0").replace(".", DECIMAL);
}

function readWith(decimal: string, text: string): number | undefined {
  const [whole = "", fraction = "", ...more] = text.split(decimal);
  const isWellFormed = (/^\d*$/.test(whole) || GROUPED.test(whole)) && /^\d*$/.test(fraction) && more.length === 0;
  return isWellFormed && /\d/.test(text) ? Number(`${whole.replace(/\D/g, "")}.${fraction}`) : undefined;
}

/** The number that was meant, in the browser's way of writing it or in the other. `decimals` is how many it may have. */
export function readNumber(typed: string, decimals: number = Infinity): number | Error {
  const [, sign = "", text = ""] = /^([-−+]?)\s*(.*)$/s.exec(typed.trim()) ?? [];
  const [own, other] = [DECIMAL, DECIMAL === "," ? "." : ","].map((decimal) => readWith(decimal, text));
  const inOwnDigits = /^[^\d]+$/.test(text) && parser.isValidPartialNumber(text) ? parser.parse(text) : NaN;
  const number = own ?? other ?? inOwnDigits;
  if (!Number.isFinite(number)) return new Error(`Write a number, like ${formatNumber(decimals > 0 ? 1234.5 : 1234)}.`);
  // 1.234 is a thousand and more to most who type it, even where the browser's language makes it a fraction.
  if (own !== undefined && other !== undefined && own < other)
    return new Error(
      `This could be read in two ways. Write ${other}${decimals > 2 ? `, or ${text}0 for the fraction` : ""}.`,
    );
  if (text.replace(/\D/g, "").replace(/^0+|0+$/g, "").length > 15 && numberAsTyped(number) !== text)
    return new Error("It has too many digits.");
  if (decimals < Infinity && Number(number.toFixed(decimals)) !== number)
    return new Error(decimals === 0 ? "Write a whole number." : `Write at most ${decimals} decimals.`);
  return /[-−]/.test(sign) ? -number : number;
}

/** Undefined for a type that is no number, or has more digits than one. */
export function decimalsOf({ type, scale = 2 }: { type: string; scale?: number | undefined }): number | undefined {
  return { INT32: 0, MONEY: scale, DOUBLE: Infinity }[type];
}

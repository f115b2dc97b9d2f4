export const DEFAULT_SCALE = 2;

/** By scale. Above these, neighbouring doubles are more than one last digit apart. */
export const MONEY_LIMITS: readonly number[] = [7e13, 7e13, 7e13, 7e12, 5e11, 6e10, 7e9];

/** A double holds this many digits for sure. What follows is noise from binary arithmetic. */
const SURE_DIGITS = 15;
/** So is what lies this far past the scale: a subtraction brings noise up into the sure digits. */
const SURE_DECIMALS = 7;

function hasScale(amount: number, scale: number): boolean {
  return Math.round(amount * 10 ** scale) / 10 ** scale === amount || Number(amount.toFixed(scale)) === amount;
}

/** The decimals that the amount stands for: 2.9749999999999996 is 2.975. */
function withoutNoise(amount: number, scale: number): [whole: string, decimals: string] {
  const sure = Math.min(scale + SURE_DECIMALS, SURE_DIGITS - Math.trunc(Math.abs(amount)).toString().length);
  const text = sure > scale ? Math.abs(amount).toFixed(sure) : String(Math.abs(amount));
  const [whole = "", decimals = ""] = text.split(".");
  return [whole, decimals.padEnd(scale, "0")];
}

function toAmount(sign: number, whole: string, decimals: string, scale: number): number {
  const units = BigInt(whole + decimals.slice(0, scale)) + (decimals.charAt(scale) >= "5" ? 1n : 0n);
  return sign * Number(`${units}e-${scale}`) + 0;
}

/** Half away from zero, as decimal arithmetic would. */
export function roundMoney(amount: number, scale: number): number {
  return hasScale(amount, scale) ? amount + 0 : toAmount(Math.sign(amount), ...withoutNoise(amount, scale), scale);
}

/** A number, or text like "12.50". Undefined if it has more decimals than the scale. */
export function exactMoney(amount: number | string, scale: number): number | undefined {
  if (typeof amount === "number" && hasScale(amount, scale)) return amount + 0;
  const [whole, decimals = ""] =
    typeof amount === "number"
      ? withoutNoise(amount, scale)
      : (/^[+-]?(\d{1,20})(?:\.(\d{1,40}))?$/.exec(amount)?.slice(1) ?? []);
  if (whole === undefined || /[1-9]/.test(decimals.slice(scale))) return undefined;
  return toAmount(Math.sign(Number(amount)), whole, decimals.padEnd(scale, "0"), scale);
}

export type WdoErrorCode = "INVALID_DATA" | "WDO_CORRUPT";

/** A name that is not declared, with the names that are. */
export interface UnknownName {
  name: string;
  known: readonly string[];
}

export class WdoError extends Error {
  override readonly name: string = "WdoError";
  readonly code: WdoErrorCode;
  /** `Claim`, `Claim.amount` or `Lines[2].text`. */
  readonly attribute: string;
  readonly unknown: UnknownName | undefined;

  constructor(code: WdoErrorCode, attribute: string, message: string, unknown?: UnknownName) {
    super(message);
    this.code = code;
    this.attribute = attribute;
    this.unknown = unknown;
  }
}

export function invalidData(attribute: string, problem: string, unknown?: UnknownName): WdoError {
  return new WdoError("INVALID_DATA", attribute, `${attribute} ${problem}`, unknown);
}

export function corrupt(instanceId: string, wdo: string, problem: string): WdoError {
  const message = `The stored WDO ${wdo} of ${instanceId} is damaged: ${problem}. Restore its records from a backup.`;
  return new WdoError("WDO_CORRUPT", wdo, message);
}

/** Names a value briefly, without running any code that it carries. */
export function describeValue(value: unknown): string {
  switch (typeof value) {
    case "string":
      return `the text ${JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)}`;
    case "number":
      return `the number ${value}`;
    case "bigint":
      return BigInt.asIntN(128, value) === value ? `the bigint ${value}` : "a huge bigint";
    case "boolean":
    case "undefined":
      return String(value);
    case "object":
      if (value instanceof Date) return "a Date";
      return value === null ? "null" : Array.isArray(value) ? "a list" : "an object";
    default:
      return `a ${typeof value}`;
  }
}

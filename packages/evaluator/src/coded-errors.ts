import { ActionTableError, didYouMean } from "@actiontable/schema/model";
import { WdoError } from "@actiontable/wdo/values";

/** Turns the WDO package's error into the product's one error class, and passes any other through. */
export function asCodedError(error: unknown): unknown {
  if (!(error instanceof WdoError)) return error;
  const { code, message, attribute, unknown } = error;
  return new ActionTableError(code, message + (unknown ? didYouMean(unknown.name, unknown.known) : ""), { attribute });
}

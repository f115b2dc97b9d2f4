// The part of the package that needs neither Node nor an XML parser, so that it can run inside a sandbox.
export { type AttributeType, type AttributeValue, rulesOf, TYPE_RULES } from "./attribute-types.ts";
export { breachOf } from "./bounds.ts";
export { describeValue, invalidData, type UnknownName, WdoError, type WdoErrorCode } from "./error.ts";
export {
  type AttributeDeclaration,
  copyValue,
  defineWdo,
  lengthOfValue,
  sameValue,
  sizeOfValue,
  type WdoDeclaration,
  type WdoRecord,
  WdoType,
  type WdoValue,
  type Writer,
} from "./wdo-type.ts";
export { atOnce, type Sliced, withPauses } from "./slices.ts";

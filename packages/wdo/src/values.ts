// The part of the package that needs neither Node nor an XML parser, so that it can run inside a sandbox.
export { type AttributeType, type AttributeValue, TYPE_RULES } from "./attribute-types.ts";
export { describeValue, invalidData, type UnknownName, WdoError, type WdoErrorCode } from "./error.ts";
export {
  type AttributeDeclaration,
  copyValue,
  defineWdo,
  sameValue,
  sizeOfValue,
  type WdoDeclaration,
  type WdoRecord,
  WdoType,
  type WdoValue,
  type Writer,
} from "./wdo-type.ts";

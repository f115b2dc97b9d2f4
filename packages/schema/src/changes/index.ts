export {
  type DeclarationChange,
  type DefinitionDiff,
  diffDefinitions,
  type RowChange,
  type ScriptChange,
} from "./diff.ts";
export { mergeDefinitions, type Merged } from "./merge.ts";

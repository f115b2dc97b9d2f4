// Reading definitions from files, for tools that should not pay for loading the engine.
export {
  type DefinitionSource,
  loadDefinition,
  type LoadOptions,
  readDefinitionFile,
  resolveDefinition,
} from "./load-definition.ts";
export { FileError, inFile, readBytes, readText } from "./read-file.ts";
export { installedFile } from "@actiontable/evaluator/installation";

export * from "./model.ts";
export { analyze, statesTimedByActions } from "./analysis/index.ts";
export {
  type CheckedDefinition,
  checkDefinition,
  definitionOfTable,
  invalidDefinition,
  type WholeDefinition,
} from "./check-definition.ts";
export { byRow, type CheckedTable, checkTable } from "./check-table.ts";
export * from "./define-process.ts";
export * from "./definition.ts";
export { listToCsv } from "./formats/list-csv.ts";
export { cellsFromText, cellsToText } from "./formats/clipboard.ts";
export type { ReadRows } from "./formats/file-errors.ts";
export { parseJson } from "./formats/json.ts";
export { readRecordset, type Recordset, type RecordsetColumn, type RecordsetRow } from "./formats/recordset.ts";
export * from "./formats/table-file.ts";
export { checkFileSize, decodeText } from "./formats/text.ts";
export { closedObject, nameSchema, parseOrThrow } from "./issues.ts";
export { type Scenario, scenarioSchema, type ScenarioStep, type User, userSchema } from "./scenario.ts";
export { LinearParser } from "./scripts/linear-parser.ts";
export { comparedWith } from "./scripts/requests.ts";
export { type Placed, Scripts } from "./scripts/scripts.ts";
export { findUndeclared, findUnknownChildren, namesGivenTo } from "./scripts/undeclared.ts";
export { parseTitle, type TitlePart } from "./title.ts";

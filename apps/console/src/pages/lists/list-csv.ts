// A module of its own, so that the CSV library is loaded only for an export.
export { listToCsv } from "@actiontable/schema";

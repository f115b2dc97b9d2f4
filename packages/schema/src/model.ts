// The part of the package that needs no parser and no zod, so that it can run inside a sandbox.
export * from "./columns.ts";
export * from "./errors.ts";
export * from "./interval.ts";
export * from "./names.ts";
export {
  type Cell,
  END_STATE_FLAG,
  parseAcl,
  parseFlags,
  PLUGIN_FLAGS,
  PROG_ID,
  type ParsedRow,
} from "./parsed-row.ts";
export { Table } from "./table.ts";

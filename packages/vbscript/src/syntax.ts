// The parser alone, for those who only read scripts.
export { parseCondition, parseStatements } from "./compiler/parse.ts";
export type { Argument, Expression, Name, Statement } from "./compiler/syntax.ts";

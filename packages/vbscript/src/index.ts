export { type CompiledProgram, type CompiledScript, compileVbScript, type Sources } from "./compiler/compile.ts";
export type { Use } from "./compiler/uses.ts";
export { VbSyntaxError } from "./compiler/syntax.ts";
export { MAX_NESTING } from "./compiler/tokens.ts";

export { type CompiledProgram, type CompiledScript, compileVbScript, type Sources } from "./compiler/compile.ts";
export type { HostUse } from "./compiler/emit-expression.ts";
export { VbSyntaxError } from "./compiler/syntax.ts";
export { MAX_NESTING } from "./compiler/tokens.ts";

import { OPERATORS } from "../runtime/operators.ts";
import { KIND, type Plain, Typed } from "../runtime/values.ts";
import { identifier, type Names } from "./names.ts";
import { blocksOf, type Declared, type Expression, type Procedure, type Statement, VbSyntaxError } from "./syntax.ts";

/** Every statement of a scope, those inside its blocks too. */
export function flatten(statements: readonly Statement[], into: Statement[] = []): Statement[] {
  for (const statement of statements) {
    into.push(statement);
    for (const block of blocksOf(statement)) flatten(block, into);
  }
  return into;
}

export const useOf = ({ use }: Procedure): string => (use === "sub" || use === "function" ? "get" : use);

function constantOf(expression: Expression, line: number): Plain {
  if (expression.type === "literal") return expression.value;
  if (expression.type === "group") return constantOf(expression.inner, line);
  const operand =
    expression.type === "unary" && expression.operator === "negate" && constantOf(expression.operand, line);
  if (typeof operand === "number" || operand instanceof Typed) return OPERATORS.negate(operand) as Plain;
  throw new VbSyntaxError("A Const, and a bound in Dim, must be a literal. Use a variable, or ReDim.", line);
}

function initialValue({ name, bounds }: Declared): string {
  if (!bounds) return "$.EMPTY";
  const lengths = bounds.map((bound) => {
    const value = constantOf(bound, name.line);
    if (value instanceof Typed && (value.kind === KIND.Integer || value.kind === KIND.Long) && value.value >= -1)
      return value.value + 1;
    throw new VbSyntaxError(`The bounds of ${name.text} must be whole numbers from 0.`, name.line);
  });
  return `new $.VbArray([${lengths}], ${lengths.length > 0})`;
}

function declareProcedure(procedure: Procedure, names: Names): void {
  const known = names.own.get(procedure.name.key);
  const use = useOf(procedure);
  // In a script, the later of two procedures with one name wins. So it does in JavaScript.
  if (known?.kind === "procedure") known.uses.add(use);
  else names.declare(procedure.name, { kind: "procedure", uses: new Set([use]) });
}

/** Declares what a scope's statements declare, wherever they stand. Gives the JavaScript that makes its variables. */
export function hoist(all: readonly Statement[], names: Names): string {
  let code = "";
  for (const statement of all) {
    if (statement.type === "procedure") declareProcedure(statement, names);
    else if (statement.type === "class") names.declare(statement.name, { kind: "class" });
    else if (statement.type === "const") {
      for (const { name, value } of statement.constants)
        names.declare(name, { kind: "constant", value: constantOf(value, name.line) });
    } else if (statement.type === "dim") {
      for (const variable of statement.variables) {
        names.declare(variable.name, { kind: "variable" });
        code += `var ${identifier("var", variable.name)} = { value: ${initialValue(variable)} }; `;
      }
    }
  }
  // ReDim declares a variable too, unless there is one.
  for (const { name } of all.flatMap((statement) => (statement.type === "redim" ? statement.variables : []))) {
    if (names.find(name)?.kind === "variable") continue;
    names.declare(name, { kind: "variable" });
    code += emptyVariable(name.key);
  }
  return code;
}

export function emptyVariable(key: string): string {
  return `var ${identifier("var", { key })} = { value: $.EMPTY }; `;
}

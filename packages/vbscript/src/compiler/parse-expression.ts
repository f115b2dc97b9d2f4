import { EMPTY, type Plain } from "../runtime/values.ts";
import type { Argument, Expression } from "./syntax.ts";
import type { Tokens } from "./tokens.ts";

/** From the loosest to the tightest. A sign binds tighter still, so `-2 ^ 2` is 4, as in VBScript. */
const LEVELS = ["imp", "eqv", "xor", "or", "and", "= <> < > <= >= is", "&", "+ -", "mod", "\\", "* /", "^"];
const PRECEDENCE = new Map(
  LEVELS.flatMap((level, index) => level.split(" ").map((operator) => [operator, index] as const)),
);
const COMPARISON = PRECEDENCE.get("=") as number;
const WORDS = new Map<string, Plain>([
  ["true", true],
  ["false", false],
  ["null", null],
  ["empty", EMPTY],
]);

export function parseExpression(tokens: Tokens, loosest: number = 0): Expression {
  return tokens.nested((deeper) => {
    deeper();
    let left = parseOperand(tokens);
    for (let level; (level = PRECEDENCE.get(tokens.key()) ?? -1) >= loosest;) {
      const operator = tokens.next().key;
      const right = parseExpression(tokens, level + 1);
      // Flat, since texts are often joined from hundreds of pieces.
      if (operator === "&" && left.type === "concat") left.parts.push(right);
      else {
        deeper();
        left = operator === "&" ? { type: "concat", parts: [left, right] } : { type: "binary", operator, left, right };
      }
    }
    return left;
  });
}

function parseOperand(tokens: Tokens): Expression {
  if (tokens.accept("not")) return { type: "unary", operator: "not", operand: parseExpression(tokens, COMPARISON) };
  if (tokens.accept("-")) return { type: "unary", operator: "negate", operand: parseExpression(tokens, LEVELS.length) };
  if (tokens.accept("+")) return { type: "group", inner: parseExpression(tokens, LEVELS.length) };
  if (tokens.accept("nothing")) return { type: "nothing" };
  if (tokens.peek().type === "literal")
    return { type: "literal", written: tokens.peek(), value: tokens.next().value as Plain };
  if (WORDS.has(tokens.key())) return { type: "literal", value: WORDS.get(tokens.next().key) as Plain };
  return parseChain(tokens).chain;
}

function parseStart(tokens: Tokens): Expression {
  const { line } = tokens.peek();
  if (tokens.accept("me")) return { type: "me", line };
  if (tokens.accept("new")) return { type: "new", name: tokens.name() };
  if (tokens.accept(".")) return { type: "member", object: undefined, name: tokens.name(true) };
  if (tokens.isName()) return { type: "name", name: tokens.name() };
  if (!tokens.accept("(")) throw tokens.expected("an expression");
  const inner = parseExpression(tokens);
  tokens.expect(")");
  return { type: "group", inner };
}

/** A name with its members and brackets, like `a.b(1).c`. `bracketAt` is where the last bracket opened. */
export function parseChain(tokens: Tokens): { chain: Expression; bracketAt: number } {
  return tokens.nested((deeper) => {
    let chain = parseStart(tokens);
    for (let bracketAt = 0; ; deeper()) {
      // In `Show .Name`, the dot begins an argument.
      if (!tokens.peek().followsSpace && tokens.accept("."))
        chain = { type: "member", object: chain, name: tokens.name(true) };
      else if (tokens.key() === "(") {
        bracketAt = tokens.position++;
        chain = { type: "call", callee: chain, parameters: tokens.key() === ")" ? [] : parseArguments(tokens) };
        tokens.expect(")");
      } else return { chain, bracketAt };
    }
  });
}

export function parseArguments(tokens: Tokens): Argument[] {
  return tokens.list(() => (tokens.key() === "," ? undefined : parseExpression(tokens)));
}

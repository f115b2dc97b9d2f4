import { parseArguments, parseChain, parseExpression } from "./parse-expression.ts";
import type { Declared, Expression, LoopTest, Procedure, Statement } from "./syntax.ts";
import { Tokens } from "./tokens.ts";

type WithoutLine<Each> = Each extends unknown ? Omit<Each, "line"> : never;
type Parsed = WithoutLine<Statement>;

const BLOCK_ENDS = new Set(["end", "else", "elseif", "case", "next", "loop", "wend"]);
const EXITS = ["do", "for", "sub", "function", "property"];

class Parser {
  readonly #tokens: Tokens;

  constructor(tokens: Tokens) {
    this.#tokens = tokens;
  }

  /** With `isOneLine`, it ends with its line, as the parts of `If a Then b Else c` do. */
  block(isOneLine: boolean = false): Statement[] {
    const tokens = this.#tokens;
    return tokens.nested((deeper) => {
      deeper();
      const statements: Statement[] = [];
      for (;;) {
        while (tokens.key() === ":" || (!isOneLine && !tokens.isAtEnd && tokens.peek().type === "end")) tokens.next();
        if (tokens.peek().type === "end" || BLOCK_ENDS.has(tokens.key())) return statements;
        statements.push({ line: tokens.peek().line, ...this.#statement() } as Statement);
        if (!this.#isAtStatementEnd()) throw tokens.expected("the end of the statement");
      }
    });
  }

  #isAtStatementEnd(): boolean {
    return this.#tokens.peek().type === "end" || [":", "else", "end"].includes(this.#tokens.key());
  }

  #closed(ending: string): Statement[] {
    const body = this.block();
    this.#tokens.expect(ending);
    return body;
  }

  #statement(): Parsed {
    const tokens = this.#tokens;
    const isPrivate = tokens.accept("private");
    const hasScope = isPrivate || tokens.accept("public");
    const isDefault = hasScope && ["sub", "function", "property"].includes(tokens.key(1)) && tokens.accept("default");
    const uses = [["sub"], ["function"], ["property", "get"], ["property", "let"], ["property", "set"]];
    const use = uses.find((words) => tokens.accept(...words));
    if (use) return this.#procedure(use, !isPrivate, isDefault);
    if (tokens.accept("const"))
      return { type: "const", constants: tokens.list(() => ({ name: tokens.name(), value: this.#after("=") })) };
    if (hasScope || tokens.accept("dim"))
      return { type: "dim", isPublic: !isPrivate, variables: tokens.list(() => this.#declared()) };
    if (tokens.accept("redim"))
      return { type: "redim", preserves: tokens.accept("preserve"), variables: tokens.list(() => this.#declared()) };
    if (tokens.accept("erase")) return { type: "erase", names: tokens.list(() => tokens.name()) };
    if (tokens.accept("class")) return { type: "class", name: tokens.name(), body: this.#closed("End Class") };
    if (tokens.accept("if")) return this.#if();
    if (tokens.accept("select", "case")) return this.#select();
    if (tokens.accept("for", "each"))
      return { type: "each", variable: tokens.name(), collection: this.#after("In"), body: this.#closed("Next") };
    if (tokens.accept("for")) return this.#for();
    if (tokens.accept("do")) return this.#do();
    if (tokens.key() === "while") return { type: "while", before: this.#loopTest(), body: this.#closed("Wend") };
    if (tokens.accept("with")) return { type: "with", object: parseExpression(tokens), body: this.#closed("End With") };
    if (tokens.key() === "exit" && EXITS.includes(tokens.key(1)) && tokens.next())
      return { type: "exit", what: tokens.next().key };
    if (tokens.accept("on", "error")) return this.#onError();
    if (tokens.accept("option", "explicit")) return { type: "explicit" };
    if (tokens.accept("set"))
      return { type: "assign", isSet: true, target: parseChain(tokens).chain, value: this.#after("=") };
    if (tokens.accept("call")) return callOf(parseChain(tokens).chain);
    if (tokens.key() === "stop") throw tokens.error("Stop is not supported: there is no debugger. Remove it.");
    if (!tokens.isName() && !["me", "."].includes(tokens.key())) throw tokens.expected("a statement");
    return this.#assignmentOrCall();
  }

  #after(keyword: string): Expression {
    this.#tokens.expect(keyword);
    return parseExpression(this.#tokens);
  }

  #assignmentOrCall(): Parsed {
    const tokens = this.#tokens;
    const { chain, bracketAt } = parseChain(tokens);
    if (tokens.accept("=")) return { type: "assign", isSet: false, target: chain, value: parseExpression(tokens) };
    if (chain.type === "call" && chain.parameters.length > 1) {
      throw tokens.error("Cannot use parentheses when calling a Sub. Leave them out, or put Call in front.");
    }
    // In `Show (a) & b, c` the bracket belongs to the first argument, so it is read again as that.
    const startsArgument = chain.type === "call" && chain.parameters.length === 1;
    if (startsArgument) tokens.position = bracketAt;
    if (this.#isAtStatementEnd()) return callOf(chain);
    return { type: "call", callee: startsArgument ? chain.callee : chain, parameters: parseArguments(tokens) };
  }

  #declared(): Declared {
    const tokens = this.#tokens;
    const name = tokens.name();
    if (!tokens.accept("(")) return { name, bounds: undefined };
    const bounds = tokens.key() === ")" ? [] : tokens.list(() => parseExpression(tokens));
    tokens.expect(")");
    return { name, bounds };
  }

  #procedure(words: string[], isPublic: boolean, isDefault: boolean): Procedure {
    const tokens = this.#tokens;
    const name = tokens.name();
    let parameters: Procedure["parameters"] = [];
    if (tokens.accept("(") && !tokens.accept(")")) {
      parameters = tokens.list(() => {
        const parameter = { isByValue: !tokens.accept("byref") && tokens.accept("byval"), name: tokens.name() };
        tokens.accept("(", ")");
        return parameter;
      });
      tokens.expect(")");
    }
    const body = this.#closed(`End ${words[0]?.replace(/^./, (letter) => letter.toUpperCase())}`);
    return { type: "procedure", use: words.at(-1) as Procedure["use"], name, isPublic, isDefault, parameters, body };
  }

  #if(): Parsed {
    const tokens = this.#tokens;
    const branches = [];
    let isOneLine: boolean | undefined;
    do {
      const test = { line: tokens.peek().line, condition: parseExpression(tokens) };
      tokens.expect("Then");
      isOneLine ??= tokens.peek().type !== "end";
      branches.push({ ...test, body: this.block(isOneLine) });
    } while (!isOneLine && tokens.accept("elseif"));
    const otherwise = tokens.accept("else") ? this.block(isOneLine) : [];
    if (!tokens.accept("end", "if") && !isOneLine) throw tokens.expected("End If");
    return { type: "if", branches, otherwise };
  }

  #select(): Parsed {
    const tokens = this.#tokens;
    const subject = parseExpression(tokens);
    if (this.block().length > 0) throw tokens.error("Only Case can follow Select Case.");
    const cases = [];
    while (tokens.key(1) !== "else" && tokens.accept("case")) {
      cases.push({ line: tokens.peek().line, values: tokens.list(() => parseExpression(tokens)), body: this.block() });
    }
    const otherwise = tokens.accept("case", "else") ? this.block() : [];
    tokens.expect("End Select");
    return { type: "select", subject, cases, otherwise };
  }

  #for(): Parsed {
    const tokens = this.#tokens;
    const head = { variable: tokens.name(), from: this.#after("="), to: this.#after("To") };
    return {
      type: "for",
      ...head,
      step: tokens.accept("step") ? parseExpression(tokens) : undefined,
      body: this.#closed("Next"),
    };
  }

  #do(): Parsed {
    const before = this.#loopTest();
    const body = this.#closed("Loop");
    return { type: "do", before, body, after: before ? undefined : this.#loopTest() };
  }

  #loopTest(): LoopTest | undefined {
    const tokens = this.#tokens;
    const { line } = tokens.peek();
    const isUntil = tokens.accept("until");
    return isUntil || tokens.accept("while") ? { line, isUntil, condition: parseExpression(tokens) } : undefined;
  }

  #onError(): Parsed {
    const tokens = this.#tokens;
    if (tokens.accept("resume", "next")) return { type: "onerror", resumes: true };
    if (tokens.accept("goto") && tokens.next().text === "0") return { type: "onerror", resumes: false };
    throw tokens.error("On Error is followed by Resume Next or by GoTo 0. VBScript has no labels.");
  }
}

function callOf(chain: Expression): Parsed {
  return chain.type === "call" ? chain : { type: "call", callee: chain, parameters: [] };
}

export function parseStatements(source: string): Statement[] {
  const tokens = new Tokens(source);
  const statements = new Parser(tokens).block();
  if (!tokens.isAtEnd) throw tokens.expected("a statement");
  return statements;
}

export function parseCondition(source: string): { line: number; condition: Expression } {
  const tokens = new Tokens(source);
  const skipLineEnds = (): void => {
    while (!tokens.isAtEnd && tokens.peek().type === "end") tokens.next();
  };
  skipLineEnds();
  const test = { line: tokens.peek().line, condition: parseExpression(tokens) };
  skipLineEnds();
  if (!tokens.isAtEnd) throw tokens.expected("the end of the condition, which is one expression");
  return test;
}

import { emptyVariable, flatten, hoist, useOf } from "./declarations.ts";
import { ExpressionEmitter, type Place, quoted, type WithObject } from "./emit-expression.ts";
import { type Binding, identifier, Names } from "./names.ts";
import { type LoopTest, type Name, type Procedure, type Statement, type Test, VbSyntaxError } from "./syntax.ts";
import type { Reference, Use } from "./uses.ts";

/** The JavaScript for one script. Each statement lands on its own line's number, so that errors need no source map. */
export class Output {
  readonly isExplicit: boolean;
  readonly uses: Use[] = [];
  /** The procedures and classes that each one names. The key of the top level is undefined. */
  readonly calls = new Map<string | undefined, Set<string>>();
  /** Of the script's classes, in lower case. */
  readonly members = new Set<string>();
  /** The outermost procedure or class that is being written. */
  owner: string | undefined;
  readonly #parts: string[] = [];
  #line = 1;
  #labels = 0;

  constructor(isExplicit: boolean) {
    this.isExplicit = isExplicit;
  }

  write(code: string, line: number = this.#line): void {
    this.#parts.push("\n".repeat(Math.max(0, line - this.#line)), code, " ");
    this.#line = Math.max(line, this.#line);
  }

  /** Gives the function that writes here, once it is known what. */
  reserve(): (code: string) => void {
    const index = this.#parts.push("") - 1;
    return (code) => void (this.#parts[index] = code);
  }

  /** Gives what `work` writes, in place of writing it. */
  onOneLine(work: () => void): string {
    const [length, line] = [this.#parts.length, this.#line];
    work();
    this.#line = line;
    return this.#parts.splice(length).join("").replaceAll("\n", "");
  }

  newLabel(): string {
    return `$${++this.#labels}`;
  }

  toString(): string {
    return this.#parts.join("");
  }
}

interface Surroundings {
  names: Names;
  /** Where a variable that is used without a declaration goes. */
  implicit: Names;
  procedure?: Procedure;
  isInClass?: boolean;
}

/** Turns the statements of a script's top level, or of one procedure, into JavaScript. */
export class BodyEmitter implements Place {
  readonly functionKey: string | undefined;
  readonly isInClass: boolean;
  withObject: WithObject | undefined;
  readonly expressions: ExpressionEmitter = new ExpressionEmitter(this);
  readonly #output: Output;
  readonly #surroundings: Surroundings;
  readonly #loops: { type: string; label: string }[] = [];
  #mayResume = false;
  #depth = 0;
  #nested = "";

  constructor(output: Output, surroundings: Surroundings) {
    const { procedure, isInClass = false } = surroundings;
    this.#output = output;
    this.#surroundings = surroundings;
    this.isInClass = isInClass;
    this.functionKey = procedure?.use === "function" || procedure?.use === "get" ? procedure.name.key : undefined;
  }

  resolve(name: Name, isWrite: boolean): Binding | undefined {
    const { names, implicit } = this.#surroundings;
    let binding = names.find(name);
    if (!binding && !this.#output.isExplicit)
      implicit.declare(name, (binding = { kind: "variable", isImplicit: true }));
    const { calls, owner } = this.#output;
    if (binding?.kind === "procedure" || binding?.kind === "class")
      calls.set(owner, (calls.get(owner) ?? new Set()).add(name.key));
    if (binding?.kind === "variable" && isWrite) binding.isWritten = true;
    else if (!binding || (binding.kind === "variable" && binding.isImplicit)) {
      const isUnassigned = (): boolean => !(binding?.kind === "variable" && binding.isWritten);
      this.note({ kind: "undeclared", name: name.text, isUnassigned, wouldFail: !binding }, name.line);
    }
    return binding;
  }

  note(reference: Reference, line: number): void {
    this.#output.uses.push({ ...reference, line, owner: this.#output.owner });
  }

  /** With `isHoisted`, the statements' names are declared already. */
  body(statements: readonly Statement[], isHoisted: boolean = false): void {
    const all = flatten(statements);
    this.#mayResume = all.some(({ type }) => type === "onerror");
    // A constant's value gets no code of its own, but the host checks it like any other literal.
    for (const { value } of all.flatMap((statement) => (statement.type === "const" ? statement.constants : [])))
      if (value.type === "literal") this.expressions.value(value);
    this.#output.write(
      (isHoisted ? "" : hoist(all, this.#surroundings.names)) + (this.#mayResume ? "var $resumes = false;" : ""),
    );
    const declareNested = this.#output.reserve();
    for (const statement of statements) this.#statement(statement);
    declareNested(this.#nested);
  }

  /** One that stands in a block exists whether or not the block runs. So it moves onto the body's first line. */
  #declareNested(declaration: Extract<Statement, { type: "procedure" | "class" }>): void {
    this.#nested += this.#output.onOneLine(() => this.#declare(declaration));
  }
  #declare(declaration: Extract<Statement, { type: "procedure" | "class" }>): void {
    const { name, line } = declaration;
    if (this.#surroundings.procedure)
      throw new VbSyntaxError(`${name.text} must be declared outside any Sub or Function.`, line);
    const { owner } = this.#output;
    this.#output.owner ??= name.key;
    if (declaration.type === "class") this.#class(declaration);
    else this.#procedure(declaration, line);
    this.#output.owner = owner;
  }

  #block(opening: string, line: number, statements: readonly Statement[], closing: string = "}"): void {
    this.#output.write(opening, line);
    this.#depth++;
    for (const statement of statements) this.#statement(statement);
    this.#depth--;
    this.#output.write(closing);
  }

  #simple(code: string, line: number): void {
    this.#output.write(
      this.#mayResume ? `try { ${code}; } catch (error) { $scope.caught(error, $resumes); }` : `${code};`,
      line,
    );
  }

  #attempt(code: string, otherwise: string): string {
    return this.#mayResume ? `$scope.attempt($resumes, () => ${code}, ${otherwise})` : code;
  }

  #test({ condition }: Test): string {
    return `$.holds(${this.expressions.value(condition)})`;
  }

  #statement(statement: Statement): void {
    const { expressions } = this;
    const { line } = statement;
    switch (statement.type) {
      case "assign":
        return this.#simple(expressions.assign(statement.target, statement.value, statement.isSet), line);
      case "call":
        return this.#simple(expressions.call(statement.callee, statement.parameters), line);
      case "redim":
        for (const { name, bounds } of statement.variables) {
          if (!bounds?.length) throw new VbSyntaxError(`ReDim needs the new bounds of ${name.text}.`, line);
          this.#simple(
            `$.redim(${expressions.variable(name)}, [${bounds.map((bound) => expressions.value(bound))}], ${statement.preserves})`,
            line,
          );
        }
        return;
      case "erase":
        return statement.names.forEach((name) => this.#simple(`$.erase(${expressions.variable(name)})`, line));
      case "onerror":
        return this.#output.write(`$resumes = ${statement.resumes}; $scope.clearError();`, line);
      case "if":
        return this.#choice(
          statement.branches.map((branch) => ({ ...branch, test: this.#test(branch) })),
          statement.otherwise,
        );
      case "select":
        return this.#select(statement);
      case "for": {
        const { variable, from, to, step, body } = statement;
        const bounds = [
          expressions.value(from),
          expressions.value(to),
          step ? expressions.value(step) : "new $.Typed(2, 1)",
        ];
        return this.#for(`$.counting(${expressions.variable(variable)}, ${bounds})`, line, body);
      }
      case "each":
        expressions.noteHeld(statement.variable);
        return this.#for(
          `$.visiting(${expressions.variable(statement.variable)}, ${expressions.value(statement.collection)})`,
          line,
          statement.body,
        );
      case "do":
      case "while":
        return this.#do(statement);
      case "with":
        return this.#with(statement);
      case "exit":
        return this.#output.write(this.#exit(statement.what, line), line);
      case "procedure":
      case "class":
        return this.#depth > 0 ? this.#declareNested(statement) : this.#declare(statement);
      default:
    }
  }

  /** Flat, so that a long run of ElseIf does not nest. */
  #choice(branches: { line: number; test: string; body: Statement[] }[], otherwise: Statement[]): void {
    const label = this.#output.newLabel();
    this.#output.write(`${label}: {`);
    for (const { line, test, body } of branches)
      this.#block(`if (${this.#attempt(test, "true")}) {`, line, body, `break ${label}; }`);
    this.#block("", 0, otherwise);
  }

  #select({ line, subject, cases, otherwise }: Extract<Statement, { type: "select" }>): void {
    const { expressions } = this;
    const held = this.#output.newLabel();
    this.#output.write(`var ${held} = ${this.#attempt(expressions.value(subject), "undefined")};`, line);
    const branches = cases.map((each) => {
      const tests = each.values.map(
        (value) =>
          `$.operators["="](${held}, ${expressions.value(value)}, ${expressions.isFixed(subject)}, ${expressions.isFixed(value)})`,
      );
      return { ...each, test: tests.join(" || ") };
    });
    // If the subject failed under On Error Resume Next, the next statement is the one after End Select.
    this.#output.write(`if (${held} !== undefined)`);
    this.#choice(branches, otherwise);
  }

  #loop(type: string, head: string, line: number, body: Statement[], closing?: string): void {
    const label = this.#output.newLabel();
    this.#loops.push({ type, label });
    this.#block(`${label}: ${head} {`, line, body, closing);
    this.#loops.pop();
  }

  #for(passes: string, line: number, body: Statement[]): void {
    this.#loop(
      "for",
      `for (const _ of ${this.#mayResume ? `$scope.attemptLoop(() => $resumes, () => ${passes})` : passes})`,
      line,
      body,
    );
  }

  #do({ type, line, before, after, body }: Extract<Statement, { type: "do" | "while" }>): void {
    const goesOn = (test: LoopTest, whenItFails: boolean): string =>
      this.#attempt(`${test.isUntil ? "!" : ""}${this.#test(test)}`, `${whenItFails}`);
    this.#loop(type, after ? "do" : `while (${before ? goesOn(before, true) : "true"})`, line, body);
    if (after) this.#output.write(`while (${goesOn(after, false)});`, after.line);
  }

  #with({ line, object, body }: Extract<Statement, { type: "with" }>): void {
    const outer = this.withObject;
    const value = this.#attempt(this.expressions.value(object), "$.NOTHING");
    this.withObject = { expression: object, code: this.#output.newLabel() };
    this.#block(`{ const ${this.withObject.code} = ${value};`, line, body);
    this.withObject = outer;
  }

  #exit(what: string, line: number): string {
    const loop = this.#loops.findLast(({ type }) => type === what);
    if (loop) return `break ${loop.label};`;
    const use = this.#surroundings.procedure?.use;
    if (use && what === (use === "sub" || use === "function" ? use : "property")) return "break $body;";
    throw new VbSyntaxError(`There is no ${what} here to exit.`, line);
  }

  #procedure(procedure: Procedure, line: number): void {
    const { name, use, parameters, body } = procedure;
    if (use !== "sub" && use !== "function" && !this.isInClass)
      throw new VbSyntaxError(`The property ${name.text} must be inside a class.`, line);
    const names = new Names(this.#surroundings.names);
    const inner = new BodyEmitter(this.#output, { names, implicit: names, procedure, isInClass: this.isInClass });
    for (const parameter of parameters) names.declare(parameter.name, { kind: "variable", holds: new Set([""]) });
    if (inner.functionKey) names.declare(name, { kind: "variable" });
    const variables = parameters.map((parameter) => identifier("var", parameter.name));
    const copies = variables
      .filter((_variable, at) => parameters[at]?.isByValue)
      .map((variable) => `${variable} = { value: $.copyOf(${variable}.value) };`);
    this.#output.write(
      `function ${identifier(useOf(procedure), name)}(${variables}) { ${copies.join(" ")} ${inner.functionKey ? emptyVariable(name.key) : ""}`,
      line,
    );
    const declareImplicit = this.#output.reserve();
    this.#output.write("$body: {");
    inner.body(body);
    declareImplicit(implicitVariables(names));
    this.#output.write(`} return ${inner.functionKey ? `${identifier("var", name)}.value` : "$.EMPTY"}; }`);
  }

  #class({ line, name, body }: Extract<Statement, { type: "class" }>): void {
    const members: string[] = [];
    const expose = (use: string, key: string, member: Name): void => {
      members.push(`[${quoted(`${use} ${key}`)}, ${identifier(use, member)}]`);
      this.#output.members.add(key);
    };
    const defaultKey = body.flatMap((member) =>
      member.type === "procedure" && member.isDefault ? member.name.key : [],
    )[0];
    for (const member of body) {
      if (member.type === "dim")
        for (const variable of member.isPublic ? member.variables : []) expose("var", variable.name.key, variable.name);
      else if (member.type !== "procedure")
        throw new VbSyntaxError("A class holds only variables, procedures and properties.", member.line);
      else if (member.name.key === "class_terminate") {
        throw new VbSyntaxError(
          "Class_Terminate is not supported, since objects do not count their references. Call a Sub of your own.",
          member.line,
        );
      } else if (member.isPublic)
        for (const key of member.name.key === defaultKey ? [defaultKey, ""] : [member.name.key])
          expose(useOf(member), key, member.name);
    }
    const names = new Names(this.#surroundings.names);
    this.#output.write(`function ${identifier("new", name)}() {`, line);
    new BodyEmitter(this.#output, { names, implicit: names, isInClass: true }).body(body);
    const initialize = names.own.get("class_initialize")?.kind === "procedure" ? "get_class_initialize();" : "";
    this.#output.write(
      `const $me = new $.ScriptObject(${quoted(name.text)}, [${members}]); ${initialize} return $me; }`,
    );
  }
}

export function implicitVariables(names: Names): string {
  return [...names.own]
    .map(([key, binding]) => (binding.kind === "variable" && binding.isImplicit ? emptyVariable(key) : ""))
    .join("");
}

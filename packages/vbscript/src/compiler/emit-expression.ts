import { CREATABLE, noSuchObject } from "../library/variants.ts";
import { EMPTY, type Plain, Typed } from "../runtime/values.ts";
import { type Binding, identifier } from "./names.ts";
import { type Argument, type Expression, type Name, VbSyntaxError } from "./syntax.ts";
import type { Reference } from "./uses.ts";

/** The object of the innermost With block, and the constant that holds it. */
export interface WithObject {
  expression: Expression;
  code: string;
}

/** Where an expression stands. */
export interface Place {
  /** Undefined for a name that is not declared although Option Explicit is on. */
  resolve(name: Name, isWrite: boolean): Binding | undefined;
  note(reference: Reference, line: number): void;
  /** A Function's own name, with arguments, calls it again; without, it is the variable for its result. */
  functionKey: string | undefined;
  withObject: WithObject | undefined;
  isInClass: boolean;
}

const COMPARISONS = new Set(["=", "<>", "<", ">", "<=", ">="]);
const FIXED_TYPE = /^(cbool|cbyte|ccur|cdate|cdbl|cint|clng|csng|cstr|len)$/;

/** A JavaScript string on one line. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(/[\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16)}`);
}

function literal(value: Plain): string {
  if (value instanceof Typed) return `new $.Typed(${value.kind}, ${value.value})`;
  return value === EMPTY
    ? "$.EMPTY"
    : typeof value === "string"
      ? quoted(value)
      : `${value as number | boolean | null}`;
}

function describe(expression: Expression | undefined): string {
  if (expression?.type === "call") return describe(expression.callee);
  return quoted(expression && "name" in expression ? expression.name.text : "the value");
}

const undeclared = ({ text }: Name): string => `$.fail(500, ${quoted(`'${text}'`)})`;

/** Turns expressions into JavaScript, in which `$` is the runtime's support. */
export class ExpressionEmitter {
  readonly #place: Place;

  constructor(place: Place) {
    this.#place = place;
  }

  value(expression: Expression): string {
    switch (expression.type) {
      case "literal":
        if (expression.written) {
          const { text, line } = expression.written;
          this.#place.note({ kind: "literal", written: text, value: expression.value }, line);
        }
        return literal(expression.value);
      case "nothing":
        return "$.NOTHING";
      case "group":
        return `$.copyOf(${this.value(expression.inner)})`;
      case "me":
        if (!this.#place.isInClass) throw new VbSyntaxError("Me can be used only inside a class.", expression.line);
        return "$me";
      case "new":
        return this.#instance(expression.name);
      case "unary":
        return `$.operators.${expression.operator}(${this.value(expression.operand)})`;
      case "concat":
        return `$.operators.concat([${expression.parts.map((part) => this.value(part))}])`;
      case "binary": {
        const { operator, left, right } = expression;

        const fixed = COMPARISONS.has(operator) ? `, ${this.isFixed(left)}, ${this.isFixed(right)}` : "";
        return `$.operators[${quoted(operator)}](${this.value(left)}, ${this.value(right)}${fixed})`;
      }
      case "call":
        return this.call(expression.callee, expression.parameters);
      default:
        return this.call(expression, undefined);
    }
  }

  /** A procedure can assign to a variable that is passed to it. */
  #notePassed(parameters: Argument[] = []): void {
    for (const parameter of parameters) {
      const binding = parameter?.type === "name" ? this.#place.resolve(parameter.name, false) : undefined;
      if (binding?.kind === "variable") binding.isPassed = true;
    }
  }

  /** `parameters` is undefined where there are no brackets, and this is not a statement. */
  call(callee: Expression, parameters: Argument[] | undefined): string {
    this.#noteMember(callee, false, Boolean(parameters?.length));
    if (parameters) this.#noteNeeded(callee);
    if (callee.type === "member")
      return `${this.#objectOf(callee)}.get(${quoted(callee.name.key)}, ${this.#refs(parameters)})`;
    const indexed = (code: string): string =>
      parameters ? `$.index(${code}, ${this.#refs(parameters)}, ${describe(callee)})` : code;
    if (callee.type !== "name") return indexed(this.value(callee));
    const { name } = callee;
    const invoking = (): string =>
      `$.invoke(${identifier("get", name)}, ${this.#refs(parameters)}, ${quoted(name.text)})`;
    if (parameters && name.key === this.#place.functionKey) return invoking();
    const binding = this.#place.resolve(name, false);
    if (binding?.kind === "procedure") this.#notePassed(parameters);
    switch (binding?.kind) {
      case undefined:
        return undeclared(name);
      case "variable":
        return indexed(`${identifier("var", name)}.value`);
      case "constant":
        return indexed(literal(binding.value));
      case "host":
        return indexed(binding.code);
      case "function":
        this.#noteCreation(name, parameters?.[0]);
        return `$scope.call(${quoted(name.key)}, [${(parameters ?? []).map((each) => (each ? this.value(each) : "undefined"))}])`;
      default:
        return binding?.kind === "procedure" && binding.uses.has("get")
          ? invoking()
          : `$.fail(450, ${describe(callee)})`;
    }
  }

  /** The variable itself, for statements that write to it. */
  variable(name: Name): string {
    const binding = this.#place.resolve(name, true);
    if (!binding) return undeclared(name);
    if (binding.kind === "variable") return identifier("var", name);
    this.#place.note(
      { kind: "read-only", message: `${name.text} is no variable, and cannot be assigned to.` },
      name.line,
    );
    return `$.fail(501, ${quoted(`'${name.text}'`)})`;
  }

  /** Without `source`, the variable gets an object that is not known. */
  noteHeld(name: Name, source?: Expression): void {
    const binding = this.#place.resolve(name, true);
    if (binding?.kind === "variable" && source?.type !== "nothing")
      (binding.holds ??= new Set()).add(source ? this.#pathOf(source)() : "");
  }

  assign(target: Expression, source: Expression, isSet: boolean): string {
    const value = `$.assigned(${this.value(source)}, ${isSet})`;
    const [callee, parameters] = target.type === "call" ? [target.callee, target.parameters] : [target, undefined];
    this.#noteMember(callee, !parameters, false);
    if (isSet && target.type === "name") this.noteHeld(target.name, source);
    if (callee.type === "member")
      return `${this.#objectOf(callee)}.put(${quoted(callee.name.key)}, ${this.#refs(parameters)}, ${value}, ${isSet})`;
    if (callee.type === "name") {
      const use = isSet ? "set" : "let";
      const binding = this.#place.resolve(callee.name, !parameters);
      if (binding?.kind === "procedure" && binding.uses.has(use)) {
        return `$.invoke(${identifier(use, callee.name)}, [...${this.#refs(parameters)}, { value: ${value} }], ${describe(callee)})`;
      }
      if (!parameters && binding?.kind !== "host") return `$.store(${this.variable(callee.name)}, ${value})`;
    }
    return `$.storeAt(${this.value(callee)}, ${this.#refs(parameters)}, ${value}, ${isSet})`;
  }

  /** Whether the type is known before the script runs, which decides how text compares with numbers. */
  isFixed(expression: Expression): boolean {
    if (expression.type === "group") return this.isFixed(expression.inner);
    if (expression.type === "unary") return expression.operator === "negate" && this.isFixed(expression.operand);
    if (expression.type === "name") return this.#place.resolve(expression.name, false)?.kind === "constant";
    const callee = expression.type === "call" ? expression.callee : undefined;
    return expression.type === "literal" || (callee?.type === "name" && FIXED_TYPE.test(callee.name.key));
  }

  /** Gives a function, since what a variable holds is known only once every script has been read. */
  #pathOf(expression: Expression | undefined): () => string {
    if (expression?.type === "name") {
      const binding = this.#place.resolve(expression.name, false);
      if (binding?.kind === "host") return () => expression.name.key;
      return () => (binding?.kind === "variable" && binding.holds?.size === 1 ? [...binding.holds].join() : "");
    }
    if (expression?.type !== "member" && expression?.type !== "call") return () => "";
    const isCall = expression.type === "call";
    const inner = this.#pathOf(isCall ? expression.callee : this.#ownerOf(expression));
    const step = isCall ? (expression.parameters.length > 0 ? "()" : "") : `.${expression.name.key}`;
    return () => inner().replace(/^.+$/, (path) => path + step);
  }

  /** The object of a With block may itself begin with a dot, which is not followed any further. */
  #ownerOf({ object }: Extract<Expression, { type: "member" }>): Expression | undefined {
    const held = this.#place.withObject?.expression;
    let root = held;
    while (root?.type === "call" || root?.type === "member") root = root.type === "call" ? root.callee : root.object;
    return object ?? (root && held);
  }

  #noteMember(expression: Expression, isWrite: boolean, hasArguments: boolean): void {
    if (expression.type !== "member") return;
    const { name, object } = expression;
    if (object) this.#noteNeeded(object);

    const path = this.#pathOf(this.#ownerOf(expression));
    this.#place.note({ kind: "member", path, name: name.text, isWrite, hasArguments }, name.line);
  }

  #textOf(expression: Argument): string | undefined {
    const known = expression?.type === "name" ? this.#place.resolve(expression.name, false) : expression;
    return known && "value" in known && typeof known.value === "string" ? known.value : undefined;
  }

  /** A name that is called, or asked for a member, fails if it is Empty. */
  #noteNeeded(expression: Expression): void {
    const binding = expression.type === "name" ? this.#place.resolve(expression.name, false) : undefined;
    if (expression.type !== "name" || binding?.kind !== "variable" || !binding.isImplicit) return;
    const { text, line } = expression.name;
    this.#place.note(
      { kind: "undeclared", name: text, isUnassigned: () => !binding.isWritten && !binding.isPassed, wouldFail: true },
      line,
    );
  }

  #noteCreation({ key, text, line }: Name, given: Argument): void {
    const progId = this.#textOf(given);
    if (key === "getobject" || (key === "createobject" && progId !== undefined && !CREATABLE.has(progId.toLowerCase())))
      this.#place.note({ kind: "unsupported", message: `${text} fails: ${noSuchObject(progId ?? "it")}.` }, line);
  }

  #instance(name: Name): string {
    if (name.key === "regexp") return "$.newRegExp()";
    if (this.#place.resolve(name, false)?.kind === "class") return `${identifier("new", name)}()`;
    this.#place.note({ kind: "undeclared", name: name.text, isUnassigned: () => true, wouldFail: true }, name.line);
    return `$.fail(506, ${quoted(`'${name.text}'`)})`;
  }

  #objectOf({ object, name }: Extract<Expression, { type: "member" }>): string {
    const code = object ? this.value(object) : this.#place.withObject?.code;
    if (code === undefined)
      throw new VbSyntaxError(`.${name.text} has no object. Name one, or put it in a With block.`, name.line);
    return `$.asObject(${code}, ${describe(object)})`;
  }

  #refs(parameters: Argument[] = []): string {
    return `[${parameters.map((parameter) => (parameter ? this.#ref(parameter) : "undefined"))}]`;
  }

  #ref(parameter: Expression): string {
    const callee = parameter.type === "call" ? parameter.callee : parameter;
    const isRecursion = parameter !== callee && callee.type === "name" && callee.name.key === this.#place.functionKey;
    if (callee.type !== "name" || isRecursion || this.#place.resolve(callee.name, false)?.kind !== "variable")
      return `{ value: ${this.value(parameter)} }`;
    const variable = identifier("var", callee.name);
    if (parameter.type === "call") this.#noteNeeded(callee);

    return parameter.type === "call"
      ? `$.elementRef(${variable}.value, ${this.#refs(parameter.parameters)}, ${describe(callee)})`
      : variable;
  }
}

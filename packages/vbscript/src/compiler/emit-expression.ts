import { EMPTY, type Plain, Typed } from "../runtime/values.ts";
import { type Binding, identifier } from "./names.ts";
import { type Argument, type Expression, type Name, VbSyntaxError } from "./syntax.ts";

/** `Host.member` or `Host(0).member`, for the host to check. One place may be reported more than once. */
export interface HostUse {
  /** In lower case. */
  host: string;
  isOfItem: boolean;
  member: string;
  line: number;
  /** By position, the arguments that are literal text; or the text that it is compared with. */
  texts: (string | undefined)[];
}

/** The object of the innermost With block, and the constant that holds it. */
export interface WithObject {
  expression: Expression;
  code: string;
}

/** Where an expression stands. */
export interface Place {
  /** Undefined for a name that is not declared although Option Explicit is on. */
  resolve(name: Name, isWrite: boolean): Binding | undefined;
  noteHostUse(use: HostUse): void;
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
        if (operator === "=" || operator === "<>") {
          this.#noteHostUse(left, [right]);
          this.#noteHostUse(right, [left]);
        }
        const fixed = COMPARISONS.has(operator) ? `, ${this.isFixed(left)}, ${this.isFixed(right)}` : "";
        return `$.operators[${quoted(operator)}](${this.value(left)}, ${this.value(right)}${fixed})`;
      }
      case "call":
        return this.call(expression.callee, expression.parameters);
      default:
        return this.call(expression, undefined);
    }
  }

  /** `parameters` is undefined where there are no brackets, and this is not a statement. */
  call(callee: Expression, parameters: Argument[] | undefined): string {
    this.#noteHostUse(callee, parameters);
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
    return binding.kind === "variable" ? identifier("var", name) : `$.fail(501, ${quoted(`'${name.text}'`)})`;
  }

  assign(target: Expression, source: Expression, isSet: boolean): string {
    const value = `$.assigned(${this.value(source)}, ${isSet})`;
    const [callee, parameters] = target.type === "call" ? [target.callee, target.parameters] : [target, undefined];
    this.#noteHostUse(callee);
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

  #noteHostUse(expression: Expression, operands: Argument[] = []): void {
    if (expression.type !== "member") return;
    const { name } = expression;
    const object = expression.object ?? this.#place.withObject?.expression;
    const root = object?.type === "call" ? object.callee : object;
    if (root?.type !== "name" || this.#place.resolve(root.name, false)?.kind !== "host") return;
    this.#place.noteHostUse({
      host: root.name.key,
      isOfItem: root !== object,
      member: name.text,
      line: name.line,
      texts: operands.map((each) =>
        each?.type === "literal" && typeof each.value === "string" ? each.value : undefined,
      ),
    });
  }

  #instance(name: Name): string {
    if (name.key === "regexp") return "$.newRegExp()";
    return this.#place.resolve(name, false)?.kind === "class"
      ? `${identifier("new", name)}()`
      : `$.fail(506, ${quoted(`'${name.text}'`)})`;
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
    return parameter.type === "call"
      ? `$.elementRef(${variable}.value, ${this.#refs(parameter.parameters)}, ${describe(callee)})`
      : variable;
  }
}

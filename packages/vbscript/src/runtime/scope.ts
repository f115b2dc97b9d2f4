import { FUNCTIONS } from "../library/index.ts";
import { asObject, assigned, elementRef, erase, index, itemsOf, redim, store, storeAt } from "./access.ts";
import { toBoolean, toLong, toNumber, toText } from "./conversions.ts";
import { describeError, fail, VbError } from "./errors.ts";
import { type HostClass, HostObject, invoke, required, ScriptObject } from "./objects.ts";
import { OPERATORS } from "./operators.ts";
import { newRegExp } from "./regexp.ts";
import { copyOf, EMPTY, long, NOTHING, type Plain, plain, type Ref, Typed, type Value, VbArray } from "./values.ts";

interface ErrState {
  number: number;
  description: string;
  source: string;
  helpFile: string;
  helpContext: number;
}

const NO_ERROR: ErrState = { number: 0, description: "", source: "", helpFile: "", helpContext: 0 };

export const ERR: HostClass<ErrState> = {
  name: "Object",
  defaultMember: "number",
  members: {
    number: { get: ({ number }) => long(number), put: (state, value) => void (state.number = toLong(value)) },
    description: {
      get: ({ description }) => description,
      put: (state, value) => void (state.description = toText(value)),
    },
    source: { get: ({ source }) => source, put: (state, value) => void (state.source = toText(value)) },
    helpfile: { get: ({ helpFile }) => helpFile, put: (state, value) => void (state.helpFile = toText(value)) },
    helpcontext: {
      get: ({ helpContext }) => long(helpContext),
      put: (state, value) => void (state.helpContext = toLong(value)),
    },
    clear: { call: (state) => void Object.assign(state, NO_ERROR) },
    raise: {
      call(state, given, source, description, helpFile = state.helpFile, helpContext = state.helpContext) {
        Object.assign(state, { helpFile: toText(helpFile), helpContext: toLong(helpContext) });
        const number = toLong(required(given)) || fail(5);
        const text = description === undefined ? state.description || describeError(number) : toText(description);
        throw new VbError(number, undefined, text, source === undefined ? state.source || undefined : toText(source));
      },
    },
  },
};

/** Each pass sets the variable. It is read again afterwards, since the loop's body may have changed it. */
function* counting(variable: Ref, from: Value, to: Value, step: Value): Generator<void> {
  const numeric = (bound: Plain): Typed | number => (bound instanceof Typed ? bound : toNumber(bound));
  const [start, by] = [numeric(plain(from)), numeric(plain(step))];
  const [end, isDownwards] = [toNumber(to), toNumber(by) < 0];
  variable.value = start;
  while (isDownwards ? toNumber(variable.value) >= end : toNumber(variable.value) <= end) {
    yield;
    variable.value = OPERATORS["+"](variable.value, by);
  }
}

function* visiting(variable: Ref, collection: Value): Generator<void> {
  for (const item of itemsOf(collection)) {
    variable.value = item;
    yield;
  }
  variable.value = EMPTY;
}

/** What compiled code calls. It holds no state. */
const SUPPORT = {
  EMPTY: EMPTY as Value,
  NOTHING,
  Typed,
  VbArray,
  ScriptObject,
  operators: OPERATORS,
  asObject,
  assigned,
  copyOf,
  counting,
  elementRef,
  erase,
  fail,
  index,
  invoke,
  newRegExp,
  redim,
  store,
  storeAt,
  toBoolean,
  visiting,
  /** For If and the loops, where Null is false. */
  holds: (value: Value): boolean => value === true || toBoolean(plain(value) ?? false),
};

/** The state of one run: `Err`, and `Rnd`'s seed. Compiled code knows it as `$scope`. */
export class Scope {
  readonly support: typeof SUPPORT = SUPPORT;
  readonly #error: ErrState = { ...NO_ERROR };
  readonly err: Value = new HostObject(ERR, this.#error);
  readonly #random = { seed: undefined };

  /** Calls a function of the library. */
  call(name: string, parameters: (Value | undefined)[]): Value {
    const { least, most, run } = FUNCTIONS.get(name) ?? fail(13, name);
    if (parameters.length < least || parameters.length > most || parameters.slice(0, least).includes(undefined))
      fail(450, `'${name}'`);
    return Reflect.apply(run, this.#random, parameters);
  }

  clearError(): void {
    Object.assign(this.#error, NO_ERROR);
  }

  /** Passes on whatever is not VBScript's own error, such as a limit or an abort of the host's. */
  caught(error: unknown, resumes: boolean): void {
    if (!resumes || !(error instanceof VbError)) throw error;
    Object.assign(this.#error, { number: error.number, description: error.description, source: error.source });
  }

  /** A condition that fails under On Error Resume Next goes on with the next statement, which is inside its block. */
  attempt<Result>(resumes: boolean, evaluate: () => Result, otherwise: Result): Result {
    try {
      return evaluate();
    } catch (error) {
      this.caught(error, resumes);
      return otherwise;
    }
  }

  /** So does a For whose head fails: its body runs once, and its Next fails too. */
  *attemptLoop(resumes: () => boolean, start: () => Iterator<void>): Generator<void> {
    let passes: Iterator<void> | undefined;
    let isDone = this.attempt(resumes(), () => (passes = start()).next().done, undefined);
    if (isDone === undefined) {
      yield;
      return this.caught(new VbError(92), resumes());
    }
    for (; !isDone; isDone = this.attempt(resumes(), () => passes?.next().done, true)) yield;
  }
}

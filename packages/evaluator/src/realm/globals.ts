import { parse, stringify } from "devalue";
import { ASYNC_REMEDY, type Draft } from "../transition/draft.ts";

const RealDate = Date;

export const realNow: () => number = RealDate.now;

let draft: Draft;
let [a, b, c, counter] = [0, 0, 0, 0];

/** Points the globals at one transition. Its time and its random numbers are the same in every replay. */
export function enterTransition(next: Draft, seed: number): void {
  draft = next;
  [a, b, c, counter] = [0, (seed * 2 ** 32) | 0, (seed * 2 ** 53) | 0, 1];
}

// The generator is sfc32, which needs a dozen rounds to mix its seed.
function random(): number {
  let output: number;
  do {
    output = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
  } while (counter < 14);
  return (output >>> 0) / 2 ** 32;
}

function installClock(): void {
  function TransitionDate(...parts: unknown[]): unknown {
    if (!new.target) return new RealDate(draft.input.now).toString();
    return Reflect.construct(RealDate, parts.length > 0 ? parts : [draft.input.now], new.target);
  }
  const statics = Object.getOwnPropertyDescriptors(RealDate);
  Object.defineProperties(TransitionDate, { ...statics, now: { value: () => draft.input.now } });
  RealDate.prototype.constructor = TransitionDate;
  Reflect.set(globalThis, "Date", TransitionDate);

  // Without an argument, these two format the machine's time.
  const { prototype } = Intl.DateTimeFormat;
  const { formatToParts } = prototype;
  const boundFormat = Object.getOwnPropertyDescriptor(prototype, "format")?.get as () => (date: unknown) => string;
  prototype.formatToParts = function (date = draft.input.now) {
    return formatToParts.call(this, date);
  };
  Object.defineProperty(prototype, "format", {
    get() {
      const format = boundFormat.call(this);
      return (date: unknown = draft.input.now) => format(date);
    },
  });
}

function refuseAsync(): never {
  draft.stop("SCRIPT_ERROR", ASYNC_REMEDY);
}

function show(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_key, held) => (typeof held === "bigint" ? `${held}` : held));
  } catch {
    return "[object]";
  }
}

/** Code made from text would escape the compiler's checks, and could make a promise. */
function removeCodeGeneration(): void {
  const refusal = (): (() => never) =>
    function () {
      throw new EvalError("Scripts cannot make code from text. Write it as a function of the common script.");
    };
  for (const example of [function () {}, function* () {}, async function () {}, async function* () {}]) {
    const prototype = Object.getPrototypeOf(example);
    const { name } = prototype.constructor;
    const constructor = Object.defineProperties(refusal(), { name: { value: name }, prototype: { value: prototype } });
    Object.defineProperty(prototype, "constructor", { value: constructor });
  }
  Object.assign(globalThis, { eval: refusal(), Function: Function.prototype.constructor });
}

export function installGlobals(): void {
  installClock();
  removeCodeGeneration();
  Math.random = random;
  Error.stackTraceLimit = 30;

  // With no way to make a promise, no script can leave work behind for another transition to pay for.
  const statics = ["resolve", "reject", "all", "allSettled", "any", "race", "try", "withResolvers"];
  Reflect.set(globalThis, "Promise", Object.assign(refuseAsync, ...statics.map((name) => ({ [name]: refuseAsync }))));
  Reflect.set(Array, "fromAsync", refuseAsync);

  const log = (...values: unknown[]): void => draft.addLog(values.map(show).join(" "));
  Reflect.set(globalThis, "console", { log, info: log, warn: log, error: log, debug: log });
  Reflect.set(globalThis, "structuredClone", (value: unknown) => parse(stringify(value)));
}

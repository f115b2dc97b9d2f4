import {
  fromJavaScript,
  type HostClass,
  HostObject,
  type Member,
  type Value,
  VbError,
} from "@actiontable/vbscript/runtime";
import { WdoError } from "@actiontable/wdo/values";
import type { RuntimeInformation } from "../../transition/session.ts";
import type { ScriptSession } from "../script-session.ts";

/** What the VBScript objects of one transition share. */
export class Bridge {
  readonly session: ScriptSession;
  readonly information: RuntimeInformation;
  readonly #isInterrupted: () => boolean;
  #kept: Map<string, unknown> | undefined;

  constructor(session: ScriptSession, information: RuntimeInformation, isInterrupted: () => boolean) {
    this.session = session;
    this.information = information;
    this.#isInterrupted = isInterrupted;
  }

  /** Made once for the transition, so that a cursor keeps its place and `Is` holds. */
  keep<Kept>(key: string, make: () => Kept): Kept {
    const kept = (this.#kept ??= new Map());
    if (!kept.has(key)) kept.set(key, make());
    return kept.get(key) as Kept;
  }

  /** The session's refusals become errors that a script can handle. An abort, a limit and a pause stay out of its reach. */
  guard<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (this.#isInterrupted() || !(error instanceof WdoError || error instanceof TypeError)) throw error;
      throw new VbError(5, undefined, error.message, "ActionTable");
    }
  }
}

/** Makes objects of a class. `members` is for checking scripts. */
export type Maker<State> = ((state: State) => Value) & { members: readonly string[] };

export function bridged<State extends { bridge: Bridge }>(hostClass: HostClass<State>): Maker<State> {
  const guarded: HostClass<State> = { ...hostClass, guard: ({ bridge }, work) => bridge.guard(work) };
  return Object.assign((state: State) => new HostObject(guarded, state), { members: Object.keys(hostClass.members) });
}

/** A read-only property whose value comes from JavaScript. What is null there is Empty. */
export function reading<State>(read: (state: State) => unknown): Member<State> {
  return { get: (state) => fromJavaScript(read(state) ?? undefined) };
}

/** An object that only has such properties. */
export function readOnlyObject(name: string, values: Record<string, unknown>, defaultMember: string = ""): Value {
  const members = Object.fromEntries(Object.entries(values).map(([key, value]) => [key, reading(() => value)]));
  return new HostObject({ name, members, defaultMember }, undefined);
}

import type { CommandOf, Definition, SessionDataOf, StateOf } from "@actiontable/schema";
import { acceptName } from "../transition/arguments.ts";
import type { Draft } from "../transition/draft.ts";
import { runtimeInformation, type RuntimeInformation, Session, wdosByName } from "../transition/session.ts";
/** Answers `getUserProperty`, with anything that JSON can hold. `tenant` is null for the default one. */
export type Directory = (userId: string, name: string, asker: { tenant: string | null }) => unknown;

const RUNTIME_INFORMATION = "Context_RuntimeInformation";

export interface PluginCall {
  readonly signal: AbortSignal;
  readonly idempotencyKey: string;
  readonly directory: Directory | undefined;
  readonly tenant: string | null;
}

export async function askDirectory(
  { directory, tenant }: Pick<PluginCall, "directory" | "tenant">,
  userId: string,
  name: string,
): Promise<unknown> {
  if (!directory) throw new Error('The host has no directory for getUserProperty to ask. Pass one as "directory".');
  return JSON.parse(JSON.stringify((await directory(userId, name, { tenant })) ?? null));
}

/** The session of scripts, with what a plugin needs besides. It can be changed only until the plugin's call ends. */
export class PluginSession<Wdos = SessionDataOf<Definition>> extends Session<Wdos> {
  readonly #draft: Draft;
  readonly #call: PluginCall;
  #data: this["data"] | undefined;

  constructor(draft: Draft, call: PluginCall) {
    super(draft);
    this.#draft = draft;
    this.#call = call;
  }

  /** The WDOs by name. */
  get data(): Wdos & { readonly Context_RuntimeInformation: RuntimeInformation } {
    const draft = this.#draft;
    return (this.#data ??= wdosByName<this["data"]>("session.data", [...draft.wdoNames, RUNTIME_INFORMATION], (name) =>
      name === RUNTIME_INFORMATION ? runtimeInformation(draft) : draft.view(name),
    ));
  }

  /** Null for the default one. */
  get tenant(): string | null {
    return this.#call.tenant;
  }

  /** The transition's time on the engine's clock. */
  get now(): Date {
    return new Date(this.#draft.input.now);
  }

  /** Aborts when the plugin's time is up, or when its process has lost the instance to another. */
  get signal(): AbortSignal {
    return this.#call.signal;
  }

  /** The same for a row's action and its compensation, and different for every other row and attempt. */
  get idempotencyKey(): string {
    return this.#call.idempotencyKey;
  }

  async getUserProperty(userId: string, name: string): Promise<unknown> {
    return askDirectory(this.#call, acceptName(userId, "A user id"), acceptName(name, "A property's name"));
  }
}

/** A plugin's session, typed by a definition. */
export type SessionOf<D extends Definition> = PluginSession<SessionDataOf<D>> & {
  readonly command: CommandOf<D> | null;
  readonly stateFrom: StateOf<D> | null;
  readonly stateTo: StateOf<D> | null;
};

import type { Definition, Diagnostic } from "@actiontable/schema";
import type { QueryClient } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { type Caller, definitionQuery, FOR_GOOD, useCaller } from "../../api.ts";

/** Edits that are not deployed. */
export interface Draft {
  definition: Definition;
  /** The version that they began from. 0 for a new workflow. */
  basedOn: number;
  /** What reading a file into it left out. */
  fileWarnings?: readonly Diagnostic[] | undefined;
}

/** What a draft began from, or without one, the latest version. A new workflow has no definition here. */
export interface Base {
  version: number;
  definition: Definition | undefined;
}

export function baseQuery(
  client: QueryClient,
  name: string,
  version: number,
): { queryKey: unknown[]; queryFn(): Promise<Base> } & typeof FOR_GOOD {
  const queryFn = async (): Promise<Base> => ({
    version,
    definition: version > 0 ? await client.ensureQueryData(definitionQuery(name, version)) : undefined,
  });
  return { queryKey: ["base", name, version], queryFn, ...FOR_GOOD };
}

interface DraftState {
  /** Undefined where there are no edits. */
  draft: Draft | undefined;
  past: readonly (Draft | undefined)[];
  future: readonly (Draft | undefined)[];
  /** False if the browser had no room for it. */
  isKept: boolean;
}

const UNDO_STEPS = 200;

const prefixFor = ({ tenant, user }: Caller): string =>
  `actiontable-draft ${JSON.stringify([location.pathname, tenant, user.id])} `;

/** One user's draft of one definition, with its undo. It outlasts the page, and all the browser's tabs share it. */
export class DraftStore {
  state: DraftState;
  readonly #key: string;
  readonly #listeners = new Set<() => void>();
  /** Edits with the same name in a row, such as the keys typed into one cell, are undone together. */
  #burst: string | undefined;
  #beforeBurst: DraftState | undefined;

  constructor(key: string) {
    this.#key = key;
    const draft = this.#read();
    this.state = { draft, past: draft ? [undefined] : [], future: [], isKept: true };
    addEventListener("storage", (event) => event.key === key && this.#show(this.#after(this.#read())));
    addEventListener("beforeunload", (event) => this.state.isKept || event.preventDefault());
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  set(draft: Draft | undefined, burst?: string): void {
    const goesOn = burst !== undefined && burst === this.#burst;
    if (!goesOn) this.#beforeBurst = this.state;
    this.#keep(goesOn ? { ...this.state, draft } : this.#after(draft));
    this.#burst = burst;
  }

  /** As if the burst had never been. */
  cancel(burst: string): void {
    if (burst === this.#burst) this.#keep(this.#beforeBurst as DraftState);
  }

  undo(): void {
    const { draft, past, future } = this.state;
    if (past.length > 0)
      this.#keep({ ...this.state, draft: past.at(-1), past: past.slice(0, -1), future: [draft, ...future] });
  }

  redo(): void {
    const { draft, past, future } = this.state;
    if (future.length > 0)
      this.#keep({ ...this.state, draft: future[0], past: [...past, draft], future: future.slice(1) });
  }

  /** What was typed while `deployed` was on its way stays, as edits of the new version. */
  afterDeploy(deployed: Definition, version: number): void {
    const { definition = deployed } = this.state.draft ?? {};
    const draft = definition === deployed ? undefined : { definition, basedOn: version };
    this.#keep({ ...this.state, draft, past: draft ? [undefined] : [], future: [] });
  }

  #read(): Draft | undefined {
    return JSON.parse(localStorage.getItem(this.#key) ?? "null") ?? undefined;
  }

  #after(draft: Draft | undefined): DraftState {
    return { ...this.state, draft, past: [...this.state.past, this.state.draft].slice(-UNDO_STEPS), future: [] };
  }

  #keep(state: DraftState): void {
    try {
      if (state.draft) localStorage.setItem(this.#key, JSON.stringify(state.draft));
      else localStorage.removeItem(this.#key);
      this.#show({ ...state, isKept: true });
    } catch {
      this.#show({ ...state, isKept: false });
    }
  }

  #show(state: DraftState): void {
    this.state = state;
    this.#burst = undefined;
    for (const listener of this.#listeners) listener();
  }
}

const stores = new Map<string, DraftStore>();

export function draftStoreOf(caller: Caller, name: string): DraftStore {
  const key = prefixFor(caller) + name;
  if (!stores.has(key)) stores.set(key, new DraftStore(key));
  return stores.get(key) as DraftStore;
}

export function draftedNames(caller: Caller): string[] {
  const prefix = prefixFor(caller);
  return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

export function useDraft(name: string): DraftState & { store: DraftStore } {
  const store = draftStoreOf(useCaller(), name);
  return { store, ...useSyncExternalStore(store.subscribe, () => store.state) };
}

/** Lays changes over the draft. Those with the same `burst` in a row are undone together. */
export type Edit = (changes: Partial<Definition>, burst?: string) => void;

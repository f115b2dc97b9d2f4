import { useSyncExternalStore } from "react";
import { useCaller } from "./api.ts";

const values = new Map<string, unknown>();
const listeners = new Set<() => void>();
/** The keys of those that the browser had no room for. */
const unkept = new Set<string>();
addEventListener("beforeunload", (event) => unkept.size > 0 && event.preventDefault());

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(key: string): unknown {
  if (!values.has(key)) values.set(key, JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined);
  return values.get(key);
}

function write(key: string, value: unknown): void {
  values.set(key, value);
  unkept.delete(key);
  try {
    sessionStorage.removeItem(key);
    if (value !== undefined) sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    unkept.add(key);
  }
  for (const listener of listeners) listener();
}

/** What a user has typed and not sent. It outlasts another page, a reload and a new sign-in. Setting undefined discards it. */
export function useUnsaved<Value>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const { tenant, user } = useCaller();
  const key = `actiontable-unsaved ${JSON.stringify([location.pathname, tenant, user.id, name])}`;
  return [useSyncExternalStore(subscribe, () => read(key)) as Value | undefined, (value) => write(key, value)];
}

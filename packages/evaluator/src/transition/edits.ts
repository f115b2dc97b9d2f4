import { sameValue, type WdoRecord } from "@actiontable/wdo/values";
import type { Data, Effects, TimerEdit } from "./types.ts";

/** Of a record, the attributes that were set or unset. Of a list, the one stretch that differs. */
export type WdoEdit = { set: WdoRecord; unset: string[] } | { at: number; removed: number; inserted: WdoRecord[] };

/** What one cell did. It is kept in the history, so a small change to a large WDO must stay small. */
export type Edits = Omit<Effects, "data"> & { data?: Record<string, WdoEdit> };

function recordEdit(before: WdoRecord, after: WdoRecord): WdoEdit {
  return {
    set: Object.fromEntries(Object.entries(after).filter(([name, value]) => before[name] !== value)),
    unset: Object.keys(before).filter((name) => !Object.hasOwn(after, name)),
  };
}

function listEdit(before: WdoRecord[], after: WdoRecord[]): WdoEdit {
  const shorter = Math.min(before.length, after.length);
  let [at, kept] = [0, 0];
  while (at < shorter && sameValue(before[at], after[at])) at++;
  while (at + kept < shorter && sameValue(before.at(-1 - kept), after.at(-1 - kept))) kept++;
  return { at, removed: before.length - at - kept, inserted: after.slice(at, after.length - kept) };
}

const ADDED_TO = ["notes", "messages", "compensationMessages", "logs", "errands"] as const;
const REPLACED = ["question", "expiresAt", "access", "deleted", "properties"] as const;

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** `stored` is the data before the transition's first cell. */
export function editsBetween(stored: Data, before: Effects, { data = {}, ...after }: Effects): Edits {
  const edits: Edits = { timers: after.timers?.filter((edit) => !before.timers?.some((old) => isSame(old, edit))) };
  for (const name of ADDED_TO) Object.assign(edits, { [name]: after[name]?.slice(before[name]?.length ?? 0) });
  for (const name of REPLACED) if (!isSame(before[name], after[name])) Object.assign(edits, { [name]: after[name] });
  for (const [name, value] of Object.entries(data)) {
    const old = before.data?.[name] ?? stored[name];
    if (sameValue(old, value)) continue;
    (edits.data ??= {})[name] = Array.isArray(value)
      ? listEdit((old ?? []) as WdoRecord[], value)
      : recordEdit((old ?? {}) as WdoRecord, value);
  }
  return edits;
}

function edited(old: Data[string] | undefined, edit: WdoEdit): Data[string] {
  if ("at" in edit) {
    const items = (old ?? []) as WdoRecord[];
    return [...items.slice(0, edit.at), ...edit.inserted, ...items.slice(edit.at + edit.removed)];
  }
  return Object.fromEntries(
    Object.entries({ ...old, ...edit.set }).filter(([name]) => !edit.unset.includes(name)),
  ) as WdoRecord;
}

/** The reverse of `editsBetween`. What earlier cells did need not be what they did then. */
export function withEdits(stored: Data, before: Effects, edits: Edits): Effects {
  const after = { ...before };
  for (const name of ADDED_TO)
    if (edits[name]) Object.assign(after, { [name]: [...(before[name] ?? []), ...edits[name]] });
  for (const name of REPLACED) if (edits[name] !== undefined) Object.assign(after, { [name]: edits[name] });
  const isKept = ({ name }: TimerEdit): boolean => !edits.timers?.some((edit) => edit.name === name);
  if (edits.timers) after.timers = [...(before.timers ?? []).filter(isKept), ...edits.timers];
  for (const [name, edit] of Object.entries(edits.data ?? {}))
    after.data = { ...after.data, [name]: edited(before.data?.[name] ?? stored[name], edit) };
  return after;
}

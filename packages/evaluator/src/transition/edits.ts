import { sameValue, type WdoRecord } from "@actiontable/wdo/values";
import type { Data, Effects } from "./types.ts";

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

/** `stored` is the data before the transition's first cell. */
export function editsBetween(stored: Data, before: Effects, { data = {}, ...after }: Effects): Edits {
  const edits: Edits = after;
  for (const name of ["notes", "messages", "compensationMessages", "logs", "errands"] as const)
    Object.assign(edits, { [name]: after[name]?.slice(before[name]?.length ?? 0) });
  for (const [name, value] of Object.entries(data)) {
    const old = before.data?.[name] ?? stored[name];
    if (sameValue(old, value)) continue;
    (edits.data ??= {})[name] = Array.isArray(value)
      ? listEdit((old ?? []) as WdoRecord[], value)
      : recordEdit((old ?? {}) as WdoRecord, value);
  }
  return edits;
}

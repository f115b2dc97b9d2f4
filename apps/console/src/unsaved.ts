import { useState } from "react";

const unsaved = new Map<string, unknown>();
addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

export function hasUnsaved(key: string): boolean {
  return unsaved.has(key);
}

/** What was typed and not sent. It outlasts a visit to another page. Setting undefined discards it. */
export function useUnsaved<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const [value, setValue] = useState(unsaved.get(key) as Value | undefined);
  return [
    value,
    (next) => {
      if (next === undefined) unsaved.delete(key);
      else unsaved.set(key, next);
      setValue(next);
    },
  ];
}

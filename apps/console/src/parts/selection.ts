import { useState } from "react";

export interface Selection<Item> {
  /** Those that are ticked, and still in the list. */
  chosen: Item[];
  box(item: Item): { type: "checkbox"; checked: boolean; onChange(): void };
  boxForAll: { type: "checkbox"; checked: boolean; onChange(): void };
  clear(): void;
}

export function useSelection<Item>(items: readonly Item[], keyOf: (item: Item) => string): Selection<Item> {
  const [keys, setKeys] = useState<ReadonlySet<string>>(new Set());
  const chosen = items.filter((item) => keys.has(keyOf(item)));
  const isAll = chosen.length > 0 && chosen.length === items.length;
  const toggle = (key: string): void =>
    setKeys(new Set(keys.has(key) ? [...keys].filter((each) => each !== key) : [...keys, key]));
  return {
    chosen,
    box: (item) => ({ type: "checkbox", checked: keys.has(keyOf(item)), onChange: () => toggle(keyOf(item)) }),
    boxForAll: { type: "checkbox", checked: isAll, onChange: () => setKeys(new Set(isAll ? [] : items.map(keyOf))) },
    clear: () => setKeys(new Set()),
  };
}

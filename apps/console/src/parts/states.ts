import type { Definition } from "@actiontable/schema";

/** In the order in which the table names them. */
export function statesOf({ actionTable }: Definition): string[] {
  const named = actionTable.flatMap(({ State, NewState }) =>
    [State, NewState].map((state) => String(state ?? "").trim()),
  );
  return [...new Set(named)].filter((state) => state !== "" && state !== "*");
}

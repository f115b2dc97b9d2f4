import { path, withQuery } from "../../api.ts";

export const TABS = {
  table: "Table",
  script: "Script",
  settings: "Settings",
  try: "Try it",
  states: "States",
  versions: "Versions",
} as const;

export type View = keyof typeof TABS | "review";

export function viewIn(query: URLSearchParams): View {
  const view = query.get("view") ?? "";
  return view === "review" || Object.hasOwn(TABS, view) ? (view as View) : "table";
}

export function addressOf(name: string, view: View = "table"): string {
  return withQuery(path`/definitions/${name}`, { view: view === "table" ? undefined : view });
}

import type { ParsedRow } from "../parsed-row.ts";
import { commandsIn, type Scripts } from "../scripts/scripts.ts";
import type { Table } from "../table.ts";

export interface GraphNode {
  /** Made up, so that no state's name is ever syntax. */
  id: string;
  kind: "start" | "deleted" | "state" | "end";
  /** Empty for the start and for `deleted`. */
  state: string;
  lines: string[];
}

export interface GraphEdge {
  from: string;
  to: string;
  row: number;
  isTimer: boolean;
  lines: string[];
}

export interface Graph {
  nodes: GraphNode[];
  edges: GraphEdge[];
}

const EVENT_LABELS = {
  OnCreate: "create",
  OnChange: "change",
  OnDelete: "delete",
  OnExpiry: "on expiry",
  OnReceive: "on reply",
};
const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
] as const;

const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]+/gu, " ");

function describeInterval(ms: number): string {
  const [unit, size] = UNITS.find(([, each]) => ms % each === 0) ?? ["s", 1000];
  return `${ms / size} ${unit}`;
}

/** A row without a caption goes by the command that its condition tests, or else by its event. */
function captionOf(row: ParsedRow, scripts: Scripts): string {
  const { caption, event } = row;
  const command =
    !caption && event === "OnChange" && commandsIn(scripts.referencesOf(row, "Condition")).filter(Boolean).join(" or ");
  const text = caption || command || EVENT_LABELS[event as keyof typeof EVENT_LABELS];
  return oneLine(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function graphOf(table: Table, scripts: Scripts, defaultAcl: readonly string[]): Graph {
  const ends = table.endStates();
  const states = table.states().map((state, index): GraphNode => {
    const timers = new Set(
      table
        .group("OnEnter", state)
        .filter((row) => row.intervalMs > 0)
        .map((row) => describeInterval(row.intervalMs)),
    );
    const lines = [oneLine(state), ...(timers.size > 0 ? [`timer: ${[...timers].join(" or ")}`] : [])];
    return { id: `s${index + 1}`, kind: ends.has(state) ? "end" : "state", state, lines };
  });
  const ids = new Map(states.map(({ state, id }) => [state, id]));
  const edges = table.rows
    .filter(({ event }) => event in EVENT_LABELS)
    .map((row): GraphEdge => {
      const acl = row.acl.length > 0 || row.event === "OnExpiry" || row.event === "OnReceive" ? row.acl : defaultAcl;
      const lines = [captionOf(row, scripts), ...(acl.length > 0 ? [oneLine(`by ${acl.join(", ")}`)] : [])];
      return {
        from: ids.get(row.state) ?? "start",
        to: ids.get(row.newState) ?? "deleted",
        row: row.number,
        isTimer: row.event === "OnExpiry",
        lines,
      };
    });
  const marker = (id: "start" | "deleted"): GraphNode[] =>
    edges.some(({ from, to }) => from === id || to === id) ? [{ id, kind: id, state: "", lines: [] }] : [];
  return { nodes: [...marker("start"), ...states, ...marker("deleted")], edges };
}

import type { Rule } from "../rule.ts";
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
function captionOf(rule: Rule, scripts: Scripts): string {
  const { caption, event } = rule;
  const command =
    !caption &&
    event === "OnChange" &&
    commandsIn(scripts.referencesOf(rule, "Condition")).filter(Boolean).join(" or ");
  const text = caption || command || EVENT_LABELS[event as keyof typeof EVENT_LABELS];
  return oneLine(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function graphOf(table: Table, scripts: Scripts, defaultAcl: readonly string[]): Graph {
  const ends = table.endStates();
  const states = table.states().map((state, index): GraphNode => {
    const timers = new Set(
      table
        .group("OnEnter", state)
        .filter((rule) => rule.intervalMs > 0)
        .map((rule) => describeInterval(rule.intervalMs)),
    );
    const lines = [oneLine(state), ...(timers.size > 0 ? [`timer: ${[...timers].join(" or ")}`] : [])];
    return { id: `s${index + 1}`, kind: ends.has(state) ? "end" : "state", state, lines };
  });
  const ids = new Map(states.map(({ state, id }) => [state, id]));
  const edges = table.rules
    .filter(({ event }) => event in EVENT_LABELS)
    .map((rule): GraphEdge => {
      const acl =
        rule.acl.length > 0 || rule.event === "OnExpiry" || rule.event === "OnReceive" ? rule.acl : defaultAcl;
      const lines = [captionOf(rule, scripts), ...(acl.length > 0 ? [oneLine(`by ${acl.join(", ")}`)] : [])];
      return {
        from: ids.get(rule.state) ?? "start",
        to: ids.get(rule.newState) ?? "deleted",
        row: rule.row,
        isTimer: rule.event === "OnExpiry",
        lines,
      };
    });
  const marker = (id: "start" | "deleted"): GraphNode[] =>
    edges.some(({ from, to }) => from === id || to === id) ? [{ id, kind: id, state: "", lines: [] }] : [];
  return { nodes: [...marker("start"), ...states, ...marker("deleted")], edges };
}

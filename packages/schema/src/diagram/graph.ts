import { statesAfter } from "../analysis/parts.ts";
import { describeInterval } from "../interval.ts";
import type { ParsedRow } from "../parsed-row.ts";
import { comparedWith, namedBy, questionIn } from "../scripts/requests.ts";
import type { Reference } from "../scripts/statement.ts";
import type { Scripts } from "../scripts/scripts.ts";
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
const ANY_STATE: GraphNode = { id: "any", kind: "state", state: "*", lines: ["Any open state"] };
const LINES_PER_STATE = 8;

const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]+/gu, " ");

const short = (text: string): string => oneLine(text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** A row without a caption goes by the command, decision or timer that its condition tests, or else by its event. */
function captionOf(row: ParsedRow, scripts: Scripts): string {
  const { caption, event } = row;
  if (caption) return short(caption);
  const references = scripts.referencesOf(row, "Condition");
  const members = event === "OnChange" ? ["command", "decision"] : event === "OnExpiry" ? ["timer"] : [];
  const tested = members.flatMap((member) => comparedWith(member, references)).filter(Boolean);
  const isOfResult = event === "OnReceive" && references.some(({ member }) => /^(results?|pending)$/.test(member));
  return short(tested.join(" or ") || (isOfResult ? "on result" : EVENT_LABELS[event as keyof typeof EVENT_LABELS]));
}

function describeRequest(reference: Reference): string[] {
  const { isForAll, asked = [], count } = questionIn(reference) ?? {};
  const people = asked.map((role) => role ?? "a user").join(isForAll ? " and " : " or ");
  return [
    ...(people ? [`asks: ${typeof count === "number" && count > 1 ? `${count} of ` : ""}${people}`] : []),
    ...namedBy("call", reference).map((name) => `calls: ${name ?? "a plugin"}`),
    ...namedBy("start", reference).map((name) => `starts: ${name ?? "a child"}`),
    ...namedBy("settimer", reference).map((name) => `timer: ${name ?? "named"}`),
  ];
}

/** By state: who is asked there, what is called, and which named timers are set. */
function requestsByState(table: Table, scripts: Scripts): Map<string, Set<string>> {
  const requests = new Map<string, Set<string>>();
  const requestsAny = scripts.mayUse((reference) => describeRequest(reference).length > 0);
  for (const row of table.rows.filter((each) => requestsAny(each, "Action"))) {
    const lines = scripts.reachedFrom(row, "Action").flatMap(describeRequest).map(short);
    for (const state of row.stays && !row.state ? [""] : statesAfter(table, row))
      requests.set(state, new Set([...(requests.get(state) ?? []), ...lines].slice(0, LINES_PER_STATE)));
  }
  return requests;
}

export function graphOf(table: Table, scripts: Scripts, defaultAcl: readonly string[]): Graph {
  const ends = table.endStates();
  const requests = requestsByState(table, scripts);
  const states = table.states().map((state, index): GraphNode => {
    const timers = new Set(
      table
        .group("OnEnter", state)
        .filter((row) => row.intervalMs > 0)
        .map(describeInterval),
    );
    const lines = [
      oneLine(state),
      ...(timers.size > 0 ? [`timer: ${[...timers].join(" or ")}`] : []),
      ...(requests.get(state) ?? []),
    ];
    return { id: `s${index + 1}`, kind: ends.has(state) ? "end" : "state", state, lines };
  });
  const ids = new Map(states.map(({ state, id }) => [state, id]));
  const edges = table.rows
    .filter(({ event }) => event in EVENT_LABELS)
    .map((row): GraphEdge => {
      const isByVote = scripts.referencesOf(row, "Condition").some(({ member }) => member === "decision");
      const acl =
        row.acl.length > 0 || isByVote || row.event === "OnExpiry" || row.event === "OnReceive" ? row.acl : defaultAcl;
      const from = row.event === "OnCreate" ? "start" : (ids.get(row.state) ?? ANY_STATE.id);
      const lines = [captionOf(row, scripts), ...(acl.length > 0 ? [oneLine(`by ${acl.join(", ")}`)] : [])];
      return {
        from,
        to: row.stays ? from : (ids.get(row.newState) ?? "deleted"),
        row: row.number,
        isTimer: row.event === "OnExpiry",
        lines,
      };
    });
  const marker = (id: "start" | "deleted"): GraphNode[] =>
    edges.some(({ from, to }) => from === id || to === id) ? [{ id, kind: id, state: "", lines: [] }] : [];
  const any = edges.some(({ from }) => from === ANY_STATE.id)
    ? [{ ...ANY_STATE, lines: [...ANY_STATE.lines, ...(requests.get("") ?? [])] }]
    : [];
  return { nodes: [...marker("start"), ...states, ...any, ...marker("deleted")], edges };
}

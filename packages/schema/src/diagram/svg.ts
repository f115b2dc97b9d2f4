import { Graph as DagreGraph, layout } from "@dagrejs/dagre";
import { curveBasis, line } from "d3-shape";
import { ActionTableError } from "../errors.ts";
import type { Graph, GraphEdge, GraphNode } from "./graph.ts";

export interface Highlights {
  /** The state that an instance is in. */
  current?: string | null | undefined;
  /** The rows that it has taken. */
  takenRows?: readonly number[] | undefined;
  /** A number to show on each state. */
  counts?: ReadonlyMap<string, number> | undefined;
  /** A further line for each state. */
  notes?: ReadonlyMap<string, string> | undefined;
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

// The layout's time grows faster than the graph, and nobody reads a larger picture.
const MAX_EDGES = 400;
const LINE_HEIGHT = 15;
const LOOP_REACH = 30;

// A page can recolour the picture by setting these variables.
const STYLE = `
  .at-diagram { font: 12px system-ui, "Segoe UI", Helvetica, Arial, sans-serif; }
  .at-diagram .paper { fill: var(--at-paper, #fff); }
  .at-diagram text { fill: var(--at-muted, #5b6472); text-anchor: middle; dominant-baseline: central; }
  .at-diagram text.first { fill: var(--at-ink, #1b2230); }
  .at-diagram .node text.first { font-size: 14px; font-weight: 600; }
  .at-diagram .node rect { fill: var(--at-node, #f4f6fa); stroke: var(--at-line, #7c8698); stroke-width: 1.25; }
  .at-diagram .dot { fill: var(--at-line, #7c8698); }
  .at-diagram .ring, .at-diagram .arrow { fill: none; stroke: var(--at-line, #7c8698); stroke-width: 1.25; }
  .at-diagram .timer .arrow { stroke-dasharray: 5 4; }
  .at-diagram .taken .arrow { stroke: var(--at-accent, #3056d3); stroke-width: 2.25; }
  .at-diagram .accent, .at-diagram .chosen text.first { fill: var(--at-accent, #3056d3); font-weight: 600; }
  .at-diagram .node.current rect { fill: var(--at-accent, #3056d3); stroke: var(--at-accent, #3056d3); }
  .at-diagram .node.current text, .at-diagram text.count { fill: var(--at-paper, #fff); }`;

const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const curve = line<{ x: number; y: number }>(
  ({ x }) => x,
  ({ y }) => y,
)
  .curve(curveBasis)
  .digits(1);

/** An estimate, since no font can be measured here. East Asian letters and emoji are twice as wide. */
function widthOf(lines: readonly string[], perCharacter: number): number {
  return Math.max(0, ...lines.map((text) => text.replace(/[\u1100-\uffff]/g, "..").length * perCharacter));
}

function sizeOfNode({ state, lines }: GraphNode): Pick<Box, "width" | "height"> {
  if (state === "") return { width: 18, height: 18 };
  return {
    width: Math.max(96, widthOf(lines.slice(0, 1), 8.6) + 32, widthOf(lines, 6.6) + 28),
    height: 24 + lines.length * LINE_HEIGHT,
  };
}

function textAt({ x, y }: Pick<Box, "x" | "y">, lines: readonly string[]): string {
  const top = y - ((lines.length - 1) * LINE_HEIGHT) / 2;
  return lines
    .map(
      (text, at) =>
        `<text x="${x}" y="${top + at * LINE_HEIGHT}"${at === 0 ? ' class="first"' : ""}>${escape(text)}</text>`,
    )
    .join("");
}

function rectangle({ x, y, width, height }: Box, attributes: string, inset: number = 0): string {
  return `<rect x="${x - width / 2 + inset}" y="${y - height / 2 + inset}" width="${width - 2 * inset}" height="${height - 2 * inset}" ${attributes}/>`;
}

function drawNode(node: GraphNode, box: Box, { current, counts }: Highlights): string {
  const circle = (radius: number, style: string): string =>
    `<circle cx="${box.x}" cy="${box.y}" r="${radius}" class="${style}"/>`;
  if (node.kind === "start") return circle(7, "dot");
  if (node.kind === "deleted") return circle(8.5, "ring") + circle(5, "dot");
  const count = counts?.get(node.state);
  const badge = {
    x: box.x + box.width / 2 - 6,
    y: box.y - box.height / 2,
    width: 12 + 7.5 * String(count).length,
    height: 18,
  };
  return (
    `<g class="node${node.state === current ? " current" : ""}">${rectangle(box, 'rx="10"')}` +
    `${node.kind === "end" ? rectangle(box, 'rx="7"', 3.5) : ""}${textAt(box, node.lines)}</g>` +
    (count
      ? `${rectangle(badge, 'rx="9" class="accent"')}<text x="${badge.x}" y="${badge.y}" class="count">${Number(count)}</text>`
      : "")
  );
}

/** Rows with the same two ends share an arrow. */
function drawEdge(
  edges: readonly GraphEdge[],
  label: Box,
  points: { x: number; y: number }[],
  { takenRows = [] }: Highlights,
): string {
  const isTaken = edges.some(({ row }) => takenRows.includes(row));
  const classes = ["edge", edges.every(({ isTimer }) => isTimer) && "timer", isTaken && "taken"]
    .filter(Boolean)
    .join(" ");
  let top = label.y - label.height / 2 + 3;
  const texts = edges.map(({ lines, row }) => {
    top += lines.length * LINE_HEIGHT;
    const text = textAt({ x: label.x, y: top - (lines.length * LINE_HEIGHT) / 2 }, lines);
    return takenRows.includes(row) ? `<g class="chosen">${text}</g>` : text;
  });
  const arrow = `<path class="arrow" d="${curve(points)}" marker-end="url(#at-head${isTaken ? "-taken" : ""})"/>`;
  return `<g class="${classes}">${arrow}${rectangle(label, 'class="paper" rx="4"')}${texts.join("")}</g>`;
}

/** The layout keeps room for a loop to the right of its state, but its own points for one are not usable. */
function loopAround({ x, y, width }: Box, label: Box): { label: Box; points: { x: number; y: number }[] } {
  const side = x + width / 2;
  const points = [
    [0, -9],
    [LOOP_REACH, -20],
    [LOOP_REACH, 20],
    [0, 9],
  ].map(([dx = 0, dy = 0]) => ({ x: side + dx, y: y + dy }));
  return { points, label: { ...label, x: side + LOOP_REACH + 2 + label.width / 2, y } };
}

export function toSvg({ nodes: plain, edges }: Graph, highlights: Highlights = {}): string {
  const nodes = plain.map((node) => ({ ...node, lines: node.lines.concat(highlights.notes?.get(node.state) ?? []) }));
  const bundles = [...Map.groupBy(edges, ({ from, to }) => `${from} ${to}`).values()] as [GraphEdge, ...GraphEdge[]][];
  if (edges.length > MAX_EDGES || nodes.length > MAX_EDGES) {
    throw new ActionTableError(
      "INVALID_DATA",
      `SVG is drawn for up to ${MAX_EDGES} states and transitions. Use DOT, and lay it out with Graphviz.`,
    );
  }
  const graph = new DagreGraph().setGraph({ rankdir: "TB", ranksep: 44, nodesep: 40, edgesep: 16 });
  const sizeOfLabel = (bundle: GraphEdge[]): Box => {
    const lines = bundle.flatMap((edge) => edge.lines);
    return { x: 0, y: 0, width: widthOf(lines, 6.6) + 8, height: lines.length * LINE_HEIGHT + 6 };
  };
  for (const node of nodes) graph.setNode(node.id, sizeOfNode(node));
  for (const bundle of bundles) {
    const [{ from, to }] = bundle;
    const { width, height } = sizeOfLabel(bundle);
    graph.setEdge(from, to, { width: from === to ? width + LOOP_REACH : width, height, labelpos: "c" });
  }
  if (nodes.length > 0) layout(graph);

  const placed = bundles.map((bundle) => {
    const [{ from, to }] = bundle;
    const { points, ...label } = graph.edge(from, to);
    return {
      bundle,
      ...(from === to ? loopAround(graph.node(from), sizeOfLabel(bundle)) : { points, label: label as Box }),
    };
  });
  const boxes: Box[] = [...nodes.map(({ id }) => graph.node(id)), ...placed.map(({ label }) => label)];
  const corners = [
    ...boxes.flatMap(({ x, y, width, height }) =>
      [-0.5, 0.5].map((half) => ({ x: x + half * width, y: y + half * height })),
    ),
    ...placed.flatMap(({ points }) => points),
    { x: 0, y: 0 },
  ];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.floor(Math.min(...xs)) - 20, Math.floor(Math.min(...ys)) - 16];
  const [width, height] = [Math.ceil(Math.max(...xs)) + 20 - left, Math.ceil(Math.max(...ys)) + 16 - top];
  const head = (id: string, style: string): string =>
    `<marker id="${id}" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="9" markerHeight="9" markerUnits="userSpaceOnUse" orient="auto"><path d="M0 0.5L10 5L0 9.5z" class="${style}"/></marker>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="at-diagram" role="img" aria-label="State diagram" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}">`,
    `<style>${STYLE}</style>`,
    `<defs>${head("at-head", "dot")}${head("at-head-taken", "accent")}</defs>`,
    `<rect class="paper" x="${left}" y="${top}" width="${width}" height="${height}"/>`,
    ...placed.map(({ bundle, label, points }) => drawEdge(bundle, label, points, highlights)),
    ...nodes.map((node) => drawNode(node, graph.node(node.id), highlights)),
    "</svg>\n",
  ].join("\n");
}

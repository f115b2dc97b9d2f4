import type { Graph, GraphNode } from "./graph.ts";

/**
 * Mermaid reads much punctuation as syntax, Markdown or HTML, even in quotes, so all of it becomes entity codes. It also
 * takes any line that holds "direction LR" for that statement.
 */
function mermaidLabel(lines: readonly string[]): string {
  const escape = (line: string): string =>
    line.replace(/[^\p{L}\p{N}\p{M} ,?]|(?<=direction) /gu, (character) => `#${character.codePointAt(0)};`);
  return `"${lines.map(escape).join("<br/>")}"`;
}

export function toMermaid({ nodes, edges }: Graph): string {
  const shapeOf = ({ kind, lines }: GraphNode): string =>
    ({
      start: '((" "))',
      deleted: '((("deleted")))',
      state: `(${mermaidLabel(lines)})`,
      end: `([${mermaidLabel(lines)}]):::final`,
    })[kind];
  const statements = [
    ...nodes.map((node) => node.id + shapeOf(node)),
    ...edges.map(({ from, to, isTimer, lines }) => `${from} ${isTimer ? "-.->" : "-->"}|${mermaidLabel(lines)}| ${to}`),
    "classDef final stroke-width:4px",
  ];
  return `flowchart TD\n  ${statements.join("\n  ")}\n`;
}

function dotLabel(lines: readonly string[]): string {
  return `label="${lines.map((line) => line.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")).join("\\n")}"`;
}

export function toDot({ nodes, edges }: Graph): string {
  const attributesOf = ({ kind, lines }: GraphNode): string =>
    ({
      start: "shape=point, width=0.15",
      deleted: "shape=point, width=0.15, peripheries=2",
      state: dotLabel(lines),
      end: `${dotLabel(lines)}, peripheries=2`,
    })[kind];
  const statements = [
    'node [shape=box, style=rounded, fontname="Helvetica"]',
    'edge [fontname="Helvetica", fontsize=10]',
    ...nodes.map((node) => `${node.id} [${attributesOf(node)}]`),
    ...edges.map(
      ({ from, to, isTimer, lines }) => `${from} -> ${to} [${dotLabel(lines)}${isTimer ? ", style=dashed" : ""}]`,
    ),
  ];
  return `digraph {\n  ${statements.join(";\n  ")};\n}\n`;
}

import { checkTable } from "../check-table.ts";
import type { Definition } from "../definition.ts";
import { toRows } from "../formats/table-file.ts";
import { graphOf } from "./graph.ts";
import { type Highlights, toSvg } from "./svg.ts";
import { toDot, toMermaid } from "./text-formats.ts";

export type { Highlights };
export type DiagramFormat = "mermaid" | "dot" | "svg";

/** Draws what it can of any table, a faulty one too. Only SVG shows highlights. */
export function drawDiagram(
  { actionTable, defaultAcl = [] }: Pick<Definition, "actionTable" | "defaultAcl">,
  format: DiagramFormat,
  highlights?: Highlights,
): string {
  const graph = graphOf(checkTable(toRows(actionTable)).table, defaultAcl);
  return format === "svg" ? toSvg(graph, highlights) : format === "dot" ? toDot(graph) : toMermaid(graph);
}

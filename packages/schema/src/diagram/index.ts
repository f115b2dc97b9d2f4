import { checkTable } from "../check-table.ts";
import type { Definition } from "../definition.ts";
import { toRows } from "../formats/table-file.ts";
import { Scripts } from "../scripts/scripts.ts";
import { graphOf } from "./graph.ts";
import { type Highlights, toSvg } from "./svg.ts";
import { toDot, toMermaid } from "./text-formats.ts";

export type { Highlights };
export type DiagramFormat = "mermaid" | "dot" | "svg";

/** Draws what it can of any table, a faulty one too. Only SVG shows highlights. */
export function drawDiagram(
  definition: Pick<Definition, "actionTable" | "defaultAcl" | "commonScript" | "scriptLanguage">,
  format: DiagramFormat,
  highlights?: Highlights,
): string {
  const { actionTable, defaultAcl = [] } = definition;
  const graph = graphOf(checkTable(toRows(actionTable)).table, new Scripts(definition), defaultAcl);
  return format === "svg" ? toSvg(graph, highlights) : format === "dot" ? toDot(graph) : toMermaid(graph);
}

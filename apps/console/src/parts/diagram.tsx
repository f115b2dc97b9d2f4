import type { Definition } from "@actiontable/schema";
import { drawDiagram, type Highlights } from "@actiontable/schema/diagram";
import { type CSSProperties, type ReactNode, useEffect, useMemo, useRef } from "react";
import { Empty } from "./status.tsx";

function tryDrawing(...parameters: Parameters<typeof drawDiagram>): string | Error {
  try {
    return drawDiagram(...parameters);
  } catch (error) {
    return error as Error;
  }
}

export function Diagram({ definition, highlights }: { definition: Definition; highlights: Highlights }): ReactNode {
  // The layout is slow, and most edits leave the graph as it is. DOT tells cheaply.
  const graph = useMemo(() => tryDrawing(definition, "dot"), [definition]);
  // oxlint-disable-next-line react-hooks/exhaustive-deps
  const drawn = useMemo(() => tryDrawing(definition, "svg", highlights), [graph, highlights]);
  const frame = useRef<HTMLDivElement>(null);
  // A large diagram scrolls, and opens at the current state.
  useEffect(() => {
    const outer = frame.current;
    const target = (outer?.querySelector(".node.current") ?? outer?.querySelector(".node"))?.getBoundingClientRect();
    if (!outer || !target) return;
    const { x, y, width, height } = outer.getBoundingClientRect();
    outer.scrollBy(target.x + target.width / 2 - x - width / 2, target.y - y - height / 2);
  }, [highlights.current]);
  if (typeof drawn !== "string") return <Empty title="No diagram">{drawn.message}</Empty>;
  const style = { "--full-width": `${/ width="(\d+)"/.exec(drawn)?.[1]}px` } as CSSProperties;
  // drawDiagram escapes all of the table's text.
  return <div ref={frame} className="diagram" style={style} tabIndex={0} dangerouslySetInnerHTML={{ __html: drawn }} />;
}

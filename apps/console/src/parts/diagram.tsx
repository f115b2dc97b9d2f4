import type { Definition } from "@actiontable/schema";
import { drawDiagram, type Highlights } from "@actiontable/schema/diagram";
import { type ReactNode, useMemo } from "react";
import { Empty } from "./status.tsx";

export function Diagram({ definition, highlights }: { definition: Definition; highlights: Highlights }): ReactNode {
  const drawn = useMemo(() => {
    try {
      return drawDiagram(definition, "svg", highlights);
    } catch (error) {
      return error as Error;
    }
  }, [definition, highlights]);
  if (typeof drawn !== "string") return <Empty title="No diagram">{drawn.message}</Empty>;
  // drawDiagram escapes all of the table's text.
  return <div className="diagram" tabIndex={0} dangerouslySetInnerHTML={{ __html: drawn }} />;
}

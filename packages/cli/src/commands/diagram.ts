import { checkDefinition, hasErrors } from "@actiontable/schema";
import { type DiagramFormat, drawDiagram } from "@actiontable/schema/diagram";
import { FindingsError } from "../findings.ts";
import { readSource, writeOutput } from "../inputs.ts";

export interface DiagramOptions {
  encoding?: string;
  to?: DiagramFormat;
  output?: string;
}

export async function diagram(path: string, { to, output = "-", encoding }: DiagramOptions): Promise<boolean> {
  const source = await readSource(path, { encoding });
  const { diagnostics } = checkDefinition(source.definition);
  if (hasErrors(diagnostics)) throw new FindingsError(diagnostics, source);
  const format = to ?? (/\.svg$/i.test(output) ? "svg" : /\.(dot|gv)$/i.test(output) ? "dot" : "mermaid");
  await writeOutput(drawDiagram(source.definition, format), output);
  return true;
}

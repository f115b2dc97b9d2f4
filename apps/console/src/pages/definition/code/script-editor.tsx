import type { Definition, Diagnostic } from "@actiontable/schema";
import { type ReactNode, useMemo } from "react";
import { Card } from "../../../parts/layout.tsx";
import type { Edit } from "../draft.ts";
import { CodeEditor } from "./code-editor.tsx";
import { completeScript } from "./completions.ts";

/** Typing within this time is undone together. */
const BURST_MS = 5000;

interface ScriptEditorProps {
  definition: Definition;
  diagnostics: readonly Diagnostic[];
  sought: Diagnostic | undefined;
  edit: Edit;
}

export function ScriptEditor({ definition, diagnostics, sought, edit }: ScriptEditorProps): ReactNode {
  const own = useMemo(() => diagnostics.filter(({ inCommonScript }) => inCommonScript), [diagnostics]);
  return (
    <Card title="Common script" tools={<small>Every cell sees the names that are declared here.</small>}>
      <CodeEditor
        label="The common script's text"
        kind="script"
        text={definition.commonScript ?? ""}
        language={definition.scriptLanguage ?? "javascript"}
        complete={completeScript(definition)}
        diagnostics={own}
        sought={sought?.inCommonScript ? sought : undefined}
        onChange={(text) => edit({ commonScript: text || undefined }, `script ${Math.floor(Date.now() / BURST_MS)}`)}
      />
    </Card>
  );
}

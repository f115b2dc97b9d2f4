import type { Deployment, StateCount } from "@actiontable/engine";
import { type Definition, hasErrors } from "@actiontable/schema";
import { useMutation } from "@tanstack/react-query";
import { Download, History } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { goTo } from "../../address.ts";
import { call, path, useCaller, withQuery } from "../../api.ts";
import { Diagram } from "../../parts/diagram.tsx";
import { FileDrop } from "../../parts/file-drop.tsx";
import { Card, PageHeader } from "../../parts/layout.tsx";
import { ErrorNotice } from "../../parts/status.tsx";
import { count } from "../../parts/values.tsx";
import { declarationsText, type Draft, useFindings, withDeclarations } from "./draft.ts";
import { Finding, TableEditor } from "./table-editor.tsx";
import { download, readTableFile } from "./table-files.ts";

interface WorkbenchProps {
  draft: Draft;
  isEdited: boolean;
  /** Undefined discards the edits. */
  onChange: (draft: Draft | undefined) => void;
  subtitle?: string | undefined;
  counts?: StateCount[] | undefined;
  isOutdated?: boolean;
  children?: ReactNode;
}

function totalsOf(counts: StateCount[] = []): Map<string, number> {
  const totals = new Map<string, number>();
  for (const counted of counts) totals.set(counted.state, (totals.get(counted.state) ?? 0) + counted.count);
  return totals;
}

export function Workbench(props: WorkbenchProps): ReactNode {
  const { operator } = useCaller();
  const { definition: draft, declarations } = props.draft;
  const edit = (changes: Partial<Definition>): void =>
    props.onChange({ ...props.draft, definition: { ...draft, ...changes } });
  const [showsAllColumns, setShowsAllColumns] = useState(false);
  const { settled, diagnostics, isCurrent, error } = useFindings(draft, operator);
  const highlights = useMemo(() => ({ counts: totalsOf(props.counts) }), [props.counts]);
  const opening = useMutation({
    mutationFn: readTableFile,
    onSuccess: (actionTable) => edit({ actionTable }),
  });
  const deploying = useMutation({
    mutationFn: () => call<Deployment>("/definitions", { body: draft }),
    onSuccess({ name, version }) {
      props.onChange(undefined);
      goTo(path`/definitions/${name}?version=${`${version}`}`);
    },
  });
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const verdict =
    diagnostics.length === 0
      ? "No findings"
      : `${count(errors, "error")}, ${count(diagnostics.length - errors, "warning")}`;
  const tools = (
    <>
      {operator && (
        <span
          role="status"
          className={`badge ${!isCurrent ? "" : errors > 0 ? "danger" : diagnostics.length > 0 ? "warning" : "success"}`}
        >
          {isCurrent ? verdict : "Checking…"}
        </span>
      )}
      <label className="row muted">
        <input
          type="checkbox"
          checked={showsAllColumns}
          onChange={({ target }) => setShowsAllColumns(target.checked)}
        />{" "}
        All columns
      </label>
      {operator && <FileDrop label="Open file" onFile={opening.mutate} />}
      {(["xml", "csv"] as const).map((format) => (
        <button key={format} aria-label={`Download as ${format.toUpperCase()}`} onClick={() => download(draft, format)}>
          <Download /> {format.toUpperCase()}
        </button>
      ))}
    </>
  );
  return (
    <div className="full">
      <PageHeader title={draft.name} subtitle={props.subtitle}>
        {!props.isEdited ? (
          props.children
        ) : (
          <>
            <span className="muted">Not deployed</span>
            <button onClick={() => props.onChange(undefined)}>Discard</button>
            <button
              className="primary"
              disabled={!isCurrent || hasErrors(diagnostics) || Boolean(declarations?.error) || deploying.isPending}
              onClick={() => deploying.mutate()}
            >
              Deploy
            </button>
          </>
        )}
      </PageHeader>
      {props.isOutdated && (
        <p className="notice warning">
          <History /> A later version is deployed. New instances start on that one.
        </p>
      )}
      <ErrorNotice error={opening.error ?? deploying.error ?? error} />
      <div className="columns table-first">
        <div className="stack">
          <Card title="Action table" tools={tools}>
            {diagnostics
              .filter(({ row }) => row === null)
              .map((diagnostic, at) => (
                <Finding key={at} diagnostic={diagnostic} />
              ))}
            <TableEditor
              rows={draft.actionTable}
              diagnostics={diagnostics}
              showsAllColumns={showsAllColumns}
              onChange={operator ? (actionTable) => edit({ actionTable }) : undefined}
            />
          </Card>
          {operator && (
            <Card title="Common script">
              <textarea
                className="script"
                aria-label="The common script's text"
                placeholder="Functions that every cell can call"
                spellCheck={false}
                value={draft.commonScript ?? ""}
                onChange={({ target }) => edit({ commonScript: target.value })}
              />
            </Card>
          )}
          {operator && (
            <Card title="Roles, commands and data">
              {declarations?.error && (
                <p className="finding error" role="alert">
                  {declarations.error.message}
                </p>
              )}
              <textarea
                className="script"
                aria-label="The declarations, as JSON"
                spellCheck={false}
                value={declarationsText(props.draft)}
                onChange={({ target }) => props.onChange(withDeclarations(props.draft, target.value))}
              />
            </Card>
          )}
        </div>
        <Card title="States">
          <Diagram definition={settled} highlights={highlights} />
          {highlights.counts.size > 0 && (
            <footer className="row">
              <small>In all versions:</small>
              {[...highlights.counts].map(([state, total]) => (
                <a
                  key={state}
                  className="badge accent"
                  href={withQuery("#/instances", { definition: draft.name, state })}
                >
                  {state} <strong>{total.toLocaleString()}</strong>
                </a>
              ))}
            </footer>
          )}
        </Card>
      </div>
    </div>
  );
}

import type { Deployment, VersionInfo } from "@actiontable/engine";
import { type Definition, type Diagnostic, finding, hasErrors } from "@actiontable/schema";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Plus, Redo2, Undo2 } from "lucide-react";
import { Activity, type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { goTo } from "../../address.ts";
import { call, path, withQuery } from "../../api.ts";
import { Card, PageHeader } from "../../parts/layout.tsx";
import { ErrorNotice } from "../../parts/status.tsx";
import { FieldProblems } from "../../parts/text-field.tsx";
import { ScriptEditor } from "./code/script-editor.tsx";
import { type Base, baseQuery, type Draft, type DraftStore, type Edit, useDraft } from "./draft.ts";
import { Downloads } from "./files.tsx";
import { FindingsBar, useFindings, viewOf } from "./findings.tsx";
import { Grid } from "./grid/grid.tsx";
import { DraftNotices, type Outcome, OutcomeNotice } from "./notices.tsx";
import { OpenFile } from "./open-file.tsx";
import { Review } from "./review/review.tsx";
import { ScratchRun } from "./scratch/scratch-run.tsx";
import { Settings } from "./settings/settings.tsx";
import { States } from "./states.tsx";
import { Versions } from "./versions/versions.tsx";
import { addressOf, TABS, type View } from "./views.ts";

interface WorkbenchProps {
  name: string;
  view: View;
  base: Base;
  versions: VersionInfo[];
}

/** A field or the code editor has an undo of its own. */
function useUndoKeys(store: DraftStore): void {
  useEffect(() => {
    function handle(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      const isTyping = (event.target as Element).closest("input:not([type=checkbox]), textarea, .cm-editor, .modal");
      if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      store[key === "y" || event.shiftKey ? "redo" : "undo"]();
    }
    addEventListener("keydown", handle);
    return () => removeEventListener("keydown", handle);
  }, [store]);
}

function useFieldProblems(): [Diagnostic[], (id: string, problem: string | undefined) => void] {
  const [problems, setProblems] = useState<Record<string, string | undefined>>({});
  const report = useCallback(
    (id: string, problem: string | undefined) =>
      setProblems((old) => (old[id] === problem ? old : { ...old, [id]: problem })),
    [],
  );
  return [
    Object.values(problems).flatMap((problem) =>
      problem ? finding("error", "INVALID_DEFINITION", null, null, problem) : [],
    ),
    report,
  ];
}

export default function Workbench({ name, view, base, versions }: WorkbenchProps): ReactNode {
  const client = useQueryClient();
  const { store, draft, past, future, isKept } = useDraft(name);
  const definition = (draft?.definition ?? base.definition) as Definition;
  const baseText = useMemo(() => JSON.stringify(base.definition), [base.definition]);
  const [outcome, setOutcome] = useState<Outcome>();
  const [discards, setDiscards] = useState(0);
  const [sought, setSought] = useState<Diagnostic>();
  const [fieldProblems, reportProblem] = useFieldProblems();
  const findings = useFindings(definition);
  const all = [...fieldProblems, ...findings.diagnostics, ...(draft?.fileWarnings ?? [])];
  const isSound = findings.isCurrent && !hasErrors(all);
  useUndoKeys(store);

  const edit: Edit = (changes, burst) => {
    const current = store.state.draft ?? { definition, basedOn: base.version };
    const next = { ...current, definition: { ...current.definition, ...changes } };
    setOutcome(undefined);
    store.set(JSON.stringify(next.definition) === baseText ? undefined : next, burst);
  };
  const refreshVersions = (): Promise<void> =>
    client.refetchQueries({ queryKey: [path`/definitions/${name}/versions`] });
  function discard(): void {
    store.set(undefined);
    setDiscards(discards + 1);
    setOutcome({ message: "The edits are discarded. Undo brings them back." });
  }
  const deploying = useMutation({
    mutationFn: ({ definition: body, basedOn }: Draft) =>
      call<Deployment>(withQuery("/definitions", { basedOn }), { body }),
    onMutate: () => setOutcome(undefined),
    onError: (error) => setOutcome({ error: new Error(`The deploy failed. ${error.message}`) }),
    async onSuccess({ version, isNew }, sent) {
      // First, so that the page has the new version to show when the draft goes.
      await refreshVersions();
      await client.prefetchQuery(baseQuery(client, name, version));
      store.afterDeploy(sent.definition, version);
      setOutcome({
        message: isNew
          ? `Version ${version} is deployed. New instances start on it.`
          : `Version ${version} is the same already.`,
      });
      if (location.hash === `#${addressOf(name, "review")}`) goTo(addressOf(name, version > 1 ? "versions" : "table"));
    },
  });
  const subtitle = `Version ${base.version}${draft ? ", with edits that are not deployed" : ""}.`;

  return (
    <div className="full workbench">
      <PageHeader title={name} subtitle={versions.length === 0 ? "A new workflow, not deployed yet." : subtitle}>
        <OpenFile into={{ definition, basedOn: draft?.basedOn ?? base.version }} onOutcome={setOutcome} />
        <Downloads definition={definition} onError={(error) => setOutcome({ error })} />
        {versions.length > 0 && !versions[0]?.retired && (
          <a className="button" href={path`#/definitions/${name}/new`}>
            <Plus /> New instance
          </a>
        )}
      </PageHeader>
      <div className="workbench-bar">
        <div className="row">
          <nav className="tabs grow" aria-label="Parts of the definition">
            {Object.entries(TABS).map(([tab, label]) =>
              tab === "versions" && versions.length === 0 ? null : (
                <a
                  key={tab}
                  href={`#${addressOf(name, tab as View)}`}
                  aria-current={tab === view ? "page" : undefined}
                  onClick={() => (setOutcome(undefined), scrollTo(0, 0))}
                >
                  {label}
                </a>
              ),
            )}
          </nav>
          <button
            className="quiet"
            aria-label="Undo"
            title="Undo (Ctrl+Z)"
            disabled={past.length === 0}
            onClick={() => store.undo()}
          >
            <Undo2 />
          </button>
          <button
            className="quiet"
            aria-label="Redo"
            title="Redo (Ctrl+Y)"
            disabled={future.length === 0}
            onClick={() => store.redo()}
          >
            <Redo2 />
          </button>
          <button disabled={!draft && fieldProblems.length === 0} onClick={discard}>
            Discard
          </button>
          <button
            className="primary"
            disabled={!draft || !isSound || view === "review"}
            onClick={() => (refreshVersions(), goTo(addressOf(name, "review")))}
          >
            Deploy…
          </button>
        </div>
        <FindingsBar
          diagnostics={all}
          isCurrent={findings.isCurrent}
          onGo={(found) => (setSought({ ...found }), goTo(addressOf(name, viewOf(found))))}
        />
        <OutcomeNotice outcome={outcome} onClose={() => setOutcome(undefined)} />
        <ErrorNotice error={findings.error} />
      </div>
      <DraftNotices name={name} view={view} draft={draft} versions={versions} isKept={isKept} />
      <Activity mode={view === "table" ? "visible" : "hidden"}>
        <Card title="Action table" isTitleHidden>
          <Grid
            definition={definition}
            diagnostics={findings.diagnostics}
            sought={sought}
            edit={edit}
            cancel={(burst) => store.cancel(burst)}
            onOutcome={setOutcome}
          />
        </Card>
      </Activity>
      {view === "script" && (
        <ScriptEditor definition={definition} diagnostics={findings.diagnostics} sought={sought} edit={edit} />
      )}
      {/* Only hidden, so that text which is no value yet stays in its field, and still counts as a finding. */}
      <div hidden={view !== "settings"}>
        <FieldProblems value={reportProblem}>
          <Settings key={discards} definition={definition} edit={edit} />
        </FieldProblems>
      </div>
      <Activity mode={view === "try" ? "visible" : "hidden"}>
        <ScratchRun definition={findings.settled} isSound={!hasErrors(findings.diagnostics)} />
      </Activity>
      {view === "states" && <States definition={findings.settled} isDeployed={versions.length > 0} />}
      {view === "versions" && <Versions name={name} versions={versions} store={store} onOutcome={setOutcome} />}
      {view === "review" && (
        <Review
          draft={draft}
          versions={versions}
          store={store}
          isSound={isSound}
          isDeploying={deploying.isPending}
          onDeploy={deploying.mutate}
          onOutcome={setOutcome}
        />
      )}
    </div>
  );
}

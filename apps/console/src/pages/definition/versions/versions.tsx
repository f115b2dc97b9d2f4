import type { StateCount, VersionInfo } from "@actiontable/engine";
import type { DefinitionDiff } from "@actiontable/schema/diff";
import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { Archive, ArrowUpFromLine, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { goTo } from "../../../address.ts";
import { call, definitionQuery, ONCE, path, useGet, withQuery } from "../../../api.ts";
import { Card, Dialog } from "../../../parts/layout.tsx";
import { usePaging } from "../../../parts/pager.tsx";
import { count, Time } from "../../../parts/values.tsx";
import type { DraftStore } from "../draft.ts";
import type { Outcome } from "../notices.tsx";
import { DiffView, summaryOf } from "../review/diff-view.tsx";
import { addressOf } from "../views.ts";
import { MigrateDialog } from "./migrate-dialog.tsx";

const PAGE_VERSIONS = 10;

interface VersionsProps {
  name: string;
  versions: VersionInfo[];
  store: DraftStore;
  onOutcome(outcome: Outcome): void;
}

const totalOf = (counts: StateCount[], isWanted: (version: number) => boolean): number =>
  counts.reduce((sum, each) => sum + (isWanted(each.version) ? each.count : 0), 0);

function WhatChanged({ name, version }: VersionInfo): ReactNode {
  const target = withQuery(path`/definitions/${name}/diff`, { to: version });
  const { data, error } = useQuery({
    queryKey: [target],
    queryFn: () => call<DefinitionDiff>(target),
    enabled: version > 1,
    ...ONCE,
  });
  if (!data) return <small>{version === 1 ? "The first version" : (error?.message ?? "…")}</small>;
  return (
    <details>
      <summary>{summaryOf(data)}</summary>
      <DiffView diff={data} />
    </details>
  );
}

export function Versions({ name, versions, store, onOutcome }: VersionsProps): ReactNode {
  const client = useQueryClient();
  const [dialog, setDialog] = useState<"migrate" | "retire">();
  const all = useGet<StateCount[]>(path`/definitions/${name}/counts`).data;
  const open = useGet<StateCount[]>(path`/definitions/${name}/counts?completed=false`).data;
  const { first, end, buttons } = usePaging(versions.length, PAGE_VERSIONS, "Items");
  const latest = versions.length;
  const behind = totalOf(open ?? [], (version) => version < latest);
  const onError = (error: Error): void => onOutcome({ error });
  const restoring = useMutation({
    mutationFn: (version: number) => client.ensureQueryData(definitionQuery(name, version)),
    onError,
    onSuccess(definition, version) {
      const replaced = store.state.draft ? " Undo brings back your own edits." : "";
      store.set({ definition, basedOn: latest });
      onOutcome({ message: `Version ${version} is your draft now. Deploy it to restore it.${replaced}` });
      goTo(addressOf(name, "review"));
    },
  });
  const retiring = useMutation({
    mutationFn: () => call(path`/definitions/${name}/retire`, { body: {} }),
    onMutate: () => setDialog(undefined),
    onError,
    onSuccess: () => onOutcome({ message: `${name} is retired.` }),
  });
  const tools = (
    <>
      {behind > 0 && (
        <button onClick={() => setDialog("migrate")}>
          <ArrowUpFromLine /> Migrate {count(behind, "instance")}…
        </button>
      )}
      {!versions[0]?.retired && (
        <button onClick={() => setDialog("retire")}>
          <Archive /> Retire…
        </button>
      )}
    </>
  );
  return (
    <Card title="Versions" tools={tools}>
      <ul className="versions">
        {versions
          .toReversed()
          .slice(first, end)
          .map((each) => {
            const { version, deployedAt, deployedBy, retired } = each;
            const [opened = 0, total = 0] = [open, all].map((counts) =>
              totalOf(counts ?? [], (its) => its === version),
            );
            return (
              <li key={version}>
                <div className="row">
                  <a href={path`#/definitions/${name}?version=${`${version}`}`}>
                    <strong>Version {version}</strong>
                  </a>
                  {version === latest && !retired && <span className="badge success">Latest</span>}
                  <small className="grow">
                    <Time at={deployedAt} /> {deployedBy && `by ${deployedBy}`}
                  </small>
                  {open && all && (
                    <span className="muted">
                      {opened.toLocaleString()} open, {(total - opened).toLocaleString()} completed
                    </span>
                  )}
                  {(version < latest || retired) && (
                    <button aria-label={`Restore version ${version}`} onClick={() => restoring.mutate(version)}>
                      <RotateCcw /> Restore…
                    </button>
                  )}
                </div>
                <WhatChanged {...each} />
              </li>
            );
          })}
      </ul>
      <footer className="row">{buttons}</footer>
      {dialog === "migrate" && (
        <MigrateDialog
          name={name}
          to={latest}
          open={open ?? []}
          onClose={() => setDialog(undefined)}
          onOutcome={onOutcome}
        />
      )}
      {dialog === "retire" && (
        <Dialog title={`Retire ${name}?`} onClose={() => setDialog(undefined)}>
          <div className="stack">
            <p>
              Nobody can start it any more. Its open instances carry on, and once the last has ended, it leaves the list
              of definitions. Restoring a version takes it up again.
            </p>
            <div className="row end">
              <button onClick={() => setDialog(undefined)}>Cancel</button>
              <button className="destructive" onClick={() => retiring.mutate()}>
                Retire
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </Card>
  );
}

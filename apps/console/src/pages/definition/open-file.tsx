import type { VersionInfo } from "@actiontable/engine";
import { type Definition, definitionOfTable } from "@actiontable/schema";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { goTo } from "../../address.ts";
import { definitionQuery, useCaller } from "../../api.ts";
import { FileDrop } from "../../parts/file-drop.tsx";
import { Dialog } from "../../parts/layout.tsx";
import { ErrorNotice } from "../../parts/status.tsx";
import { type Draft, draftStoreOf } from "./draft.ts";
import { NameField, useTakenNames } from "./new-workflow.tsx";
import type { Outcome } from "./notices.tsx";
import { type Opened, readFiles, withOpened } from "./read-files.ts";
import { addressOf } from "./views.ts";

const missingIn = ({ missing }: Opened): string =>
  missing.length === 0
    ? ""
    : ` It names ${missing.join(" and ")}, which did not come with it. Drop ${missing.length === 1 ? "that" : "those"} here too.`;

const draftWith = ({ definition, basedOn }: Draft, opened: Opened): Draft => ({
  definition: withOpened(definition, opened),
  basedOn,
  fileWarnings: opened.warnings,
});

function blank(name: string, { declarations, actionTable }: Opened): Definition {
  return declarations || !actionTable ? { name, actionTable: [] } : definitionOfTable(name, actionTable as never);
}

function WhereDialog({
  opened,
  deployed,
  taken,
  onClose,
}: {
  opened: Opened;
  deployed: VersionInfo[];
  taken: string[];
  onClose(): void;
}): ReactNode {
  const [caller, client] = [useCaller(), useQueryClient()];
  const [target, setTarget] = useState(taken.find((name) => name.toLowerCase() === opened.name.toLowerCase()) ?? "");
  const [newName, setNewName] = useState<string | undefined>(target ? undefined : opened.name);
  const placing = useMutation({
    async mutationFn(name: string) {
      const store = draftStoreOf(caller, name);
      const basedOn = deployed.find((each) => each.name === name)?.version ?? 0;
      const into = store.state.draft ?? {
        basedOn,
        definition: basedOn > 0 ? await client.ensureQueryData(definitionQuery(name, basedOn)) : blank(name, opened),
      };
      store.set(draftWith(into, opened));
      onClose();
      goTo(addressOf(name));
    },
  });
  const name = target || newName;
  return (
    <Dialog title={`Where does ${opened.fileName} belong?`} onClose={onClose}>
      <form onSubmit={(event) => (event.preventDefault(), name && placing.mutate(name))}>
        <label className="field">
          <span>Workflow</span>
          <select value={target} onChange={(event) => setTarget(event.target.value)}>
            <option value="">A new workflow</option>
            {taken.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
        <div hidden={target !== ""}>
          <NameField initial={newName ?? ""} taken={taken} onChange={setNewName} />
        </div>
        <p className="muted">It opens as a draft. Nothing changes until you deploy it.{missingIn(opened)}</p>
        <ErrorNotice error={placing.error} />
        <div className="row end">
          <button className="primary" disabled={!name || placing.isPending}>
            Open
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** Files go `into` the draft that is being edited, unless they seem to be another workflow's. Then, and without one, it asks. */
export function OpenFile({
  into,
  onOutcome,
}: {
  into?: Draft;
  onOutcome(outcome: Outcome | undefined): void;
}): ReactNode {
  const caller = useCaller();
  const { deployed, taken } = useTakenNames();
  const [unplaced, setUnplaced] = useState<Opened>();
  const opening = useMutation({
    mutationFn: readFiles,
    onError: (error) => onOutcome({ error }),
    onSuccess(opened) {
      const isForeign =
        opened.name !== into?.definition.name && (opened.declarations !== undefined || taken.includes(opened.name));
      if (!into || isForeign) return (onOutcome(undefined), setUnplaced(opened));
      draftStoreOf(caller, into.definition.name).set(draftWith(into, opened));
      onOutcome({ message: `${opened.fileName} is opened. Undo brings back what was here.${missingIn(opened)}` });
    },
  });
  return (
    <>
      <FileDrop label="Open file" onFiles={opening.mutate} />
      {unplaced && deployed && (
        <WhereDialog opened={unplaced} deployed={deployed} taken={taken} onClose={() => setUnplaced(undefined)} />
      )}
    </>
  );
}

import type { Instance } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import { type ReactNode, useState } from "react";
import { goTo } from "../../address.ts";
import { DataFields } from "../../parts/data-fields.tsx";
import { type Data, sectionsOf, toRequestData } from "../../parts/form-data.ts";
import { Dialog } from "../../parts/layout.tsx";
import { ErrorNotice, SendingNotice } from "../../parts/status.tsx";
import { useEventSender } from "../../sending.ts";
import { useSettled } from "../../settled.ts";
import { type Asking, useExplanation, WhyNot } from "./explanation.tsx";

export interface Action extends Asking {
  label: string;
  /** Undefined for a plain edit, which may write anything. */
  writes: readonly string[] | undefined;
  isAvailable: boolean;
}

interface ActionDialogProps {
  instance: Instance;
  definition: Definition;
  action: Action;
  onClose: () => void;
}

export function ActionDialog({ instance, definition, action, onClose }: ActionDialogProps): ReactNode {
  // The user decides on what they saw when the dialog opened.
  const [seen, setSeen] = useState(instance);
  const [edits, setEdits] = useState<Data>({});
  const { event, command, label, writes, isAvailable } = action;
  const sections = sectionsOf(definition, seen.data, edits, writes);
  const settled = useSettled(edits);
  const asked = { event, command, data: toRequestData(sections, settled, false) };
  const explanation = useExplanation(seen.id, asked, !isAvailable);
  const sender = useEventSender(() => (event === "delete" ? goTo("/") : onClose()));
  const isStale = sender.error?.status === 412;
  // A list is sent whole, so the user's copy would undo the other change.
  const outdatedLists = sections
    .map(({ name }) => name)
    .filter(
      (name) => Array.isArray(edits[name]) && JSON.stringify(seen.data[name]) !== JSON.stringify(instance.data[name]),
    );

  function send(): void {
    sender.send(`/instances/${seen.id}`, {
      headers: { "if-match": `"${seen.revision}"` },
      ...(event === "delete"
        ? { method: "DELETE" }
        : { method: "PATCH", body: { command, data: toRequestData(sections, edits, false) } }),
    });
  }

  function catchUp(): void {
    setEdits(Object.fromEntries(Object.entries(edits).filter(([name]) => !outdatedLists.includes(name))));
    setSeen(instance);
    sender.reset();
  }

  const staleText = `The instance has changed since you opened this, so nothing was done. Look at it again first.${
    outdatedLists.length > 0 ? ` Its new items will replace your edits to ${outdatedLists.join(" and ")}.` : ""
  }`;
  const mayGoThrough = isAvailable || sender.isInDoubt || explanation.data?.allowed;
  return (
    <Dialog title={isAvailable ? label : `Why not “${label}”?`} onClose={onClose}>
      <form onSubmit={(submit) => (submit.preventDefault(), send())}>
        {!isAvailable && <WhyNot explanation={explanation} />}
        {isAvailable && sections.length === 0 && (
          <p>
            {event === "delete"
              ? "The instance and its data will be gone. Its history stays."
              : "This needs no further input."}
          </p>
        )}
        <details
          open={isAvailable}
          hidden={!isAvailable && sections.length === 0}
          className={isAvailable ? "plain" : ""}
        >
          <summary>See what other data would do</summary>
          <DataFields
            sections={sections}
            stored={seen.data}
            edits={edits}
            isLocked={sender.isInDoubt}
            onChange={setEdits}
          />
          {isStale ? <ErrorNotice error={new Error(staleText)} retry={catchUp} /> : <SendingNotice sender={sender} />}
          <div className="row end">
            <button type="button" onClick={onClose}>
              Cancel
            </button>
            <button
              className={event === "delete" ? "destructive" : "primary"}
              disabled={sender.isPending || isStale || !mayGoThrough}
            >
              {event === "change" && !command ? "Save" : label}
            </button>
          </div>
        </details>
      </form>
    </Dialog>
  );
}

import type { HistoryEntry, Instance } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import { type ReactNode, useState } from "react";
import { goTo } from "../../address.ts";
import { useCaller, withQuery } from "../../api.ts";
import { DataFields, Field } from "../../parts/data-fields.tsx";
import { useDataForm } from "../../parts/data-form.ts";
import { type Data, readForm, sectionsOf } from "../../parts/form-data.ts";
import { Dialog } from "../../parts/layout.tsx";
import { describeLatest, inPlainWords, refusalsOf, whyNot } from "../../parts/plain-words.ts";
import { ErrorNotice, SendingNotice } from "../../parts/status.tsx";
import { useEventSender } from "../../sending.ts";
import { useSettled } from "../../settled.ts";
import { useUnsaved } from "../../unsaved.ts";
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
  /** Newest first. */
  history: readonly HistoryEntry[];
  action: Action;
  onClose: () => void;
}

interface Typed {
  edits: Data;
  comment: string;
  /** The stored lists that `edits` has copies of, as JSON. */
  lists: Record<string, string>;
}

const NOTHING: Typed = { edits: {}, comment: "", lists: {} };

export function ActionDialog({ instance, definition, history, action, onClose }: ActionDialogProps): ReactNode {
  const { event, command, label, writes, isAvailable } = action;
  const name = JSON.stringify([instance.id, event, command]);
  const { user } = useCaller();
  // The user decides on what they saw when the dialog opened.
  const [seen, setSeen] = useState(instance);
  const [typed = NOTHING, setTyped] = useUnsaved<Typed>(name);
  const { edits, comment } = typed;
  const sections = sectionsOf(definition, seen.data, edits, writes);
  const sender = useEventSender(name, () => {
    setTyped(undefined);
    onClose();
    // The news of a delete may have taken this dialog away before its answer came.
    if (event === "delete" && location.hash.includes(instance.id)) goTo("/");
  });
  const form = useDataForm(sections, edits, seen.data, refusalsOf(sender.error));
  // A list is sent whole, so the user's copy would undo the other change.
  const outdatedLists = Object.keys(typed.lists).filter(
    (list) => typed.lists[list] !== JSON.stringify(instance.data[list]),
  );
  const isAtRest = !sender.isPending && !sender.isInDoubt;
  const isStale =
    isAtRest && (sender.error?.status === 412 || instance.revision !== seen.revision || outdatedLists.length > 0);
  const isRefused = /^(CDOWF_NO_CONDS_MATCHED|ACCESS_DENIED)$/.test(sender.error?.code ?? "");
  const asked = { event, command, data: readForm(sections, useSettled(edits), seen.data).data };
  const explanation = useExplanation(seen.id, asked, !isAvailable || isStale || isRefused);
  const reasonsFor = (explained: NonNullable<typeof explanation.data>): string[] =>
    whyNot(explained, { definition, instance, history, userId: user.id });

  function edit(next: Data): void {
    const copied = Object.keys(next).filter((key) => Array.isArray(next[key]));
    setTyped({
      comment,
      edits: next,
      lists: { ...Object.fromEntries(copied.map((key) => [key, JSON.stringify(seen.data[key])])), ...typed.lists },
    });
    if (sender.error?.status !== 412) sender.reset();
  }
  function send(data: Data): void {
    const headers = { "if-match": `"${seen.revision}"` };
    const target = `/instances/${seen.id}`;
    if (event === "delete") sender.send(withQuery(target, { comment }), { method: "DELETE", headers });
    else
      sender.send(target, { method: "PATCH", headers, body: { command, data, comment: comment.trim() || undefined } });
  }
  function catchUp(): void {
    const isKept = ([key]: [string, unknown]): boolean => !outdatedLists.includes(key);
    setTyped({
      comment,
      edits: Object.fromEntries(Object.entries(edits).filter(isKept)),
      lists: Object.fromEntries(Object.entries(typed.lists).filter(isKept)),
    });
    setSeen(instance);
    sender.reset();
  }

  function staleNotice(): ReactNode {
    const isOpenStill =
      explanation.data?.allowed &&
      !explanation.isFetching &&
      (instance.revision !== seen.revision || outdatedLists.length > 0);
    const replaced =
      outdatedLists.length > 0 ? ` Its new items will replace your edits to ${outdatedLists.join(" and ")}.` : "";
    const advice = isOpenStill ? ` Look at it again before you go on.${replaced}` : "";
    return (
      <p className="notice warning" role="alert">
        <span>
          {describeLatest(definition, history) ?? "It has changed."} Your “{label}” was not applied.{advice}
        </span>
        {isOpenStill && (
          <button type="button" onClick={catchUp}>
            Go on
          </button>
        )}
      </p>
    );
  }
  const explained = isRefused && explanation.data ? reasonsFor(explanation.data).join("\n") : "";
  const hasComment = sections.some(({ attributes }) => attributes.some(([key]) => /^comment$/i.test(key)));
  const mayGoThrough = isAvailable || sender.isInDoubt || explanation.data?.allowed;
  return (
    <Dialog title={isAvailable ? label : `Why not “${label}”?`} isBusy={sender.isPending} onClose={onClose}>
      <form noValidate onSubmit={form.submitting(send)}>
        {!isAvailable && <WhyNot explanation={explanation} reasonsFor={reasonsFor} />}
        {isAvailable && event === "delete" && <p>The instance and its data will be gone. Its history stays.</p>}
        <details
          open={isAvailable}
          hidden={!isAvailable && sections.length === 0}
          className={isAvailable ? "plain" : ""}
        >
          <summary>See what other data would do</summary>
          <DataFields {...form.fields} isLocked={!isAtRest} onChange={edit} />
          <fieldset disabled={!isAtRest}>
            <Field
              label={hasComment ? "Note for the history" : "Comment"}
              attribute={{ type: "STRING" }}
              value={comment}
              onChange={(text) => setTyped({ ...typed, comment: text as string })}
            />
          </fieldset>
          {isStale ? (
            staleNotice()
          ) : (
            <SendingNotice
              sender={sender}
              refusal={<ErrorNotice error={sender.error && new Error(explained || inPlainWords(sender.error))} />}
            />
          )}
          <div className="row end">
            <button type="button" disabled={sender.isPending} onClick={onClose}>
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

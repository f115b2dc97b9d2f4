import type { Instance } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { goTo } from "../../address.ts";
import { type ApiError, call, useGet } from "../../api.ts";
import { DataFields } from "../../parts/data-fields.tsx";
import { type Data, sectionsOf, toRequestData } from "../../parts/form-data.ts";
import { Card, Dialog } from "../../parts/layout.tsx";
import { ErrorNotice, Loading } from "../../parts/status.tsx";
import { labelOf } from "../../parts/values.tsx";
import { type Asking, useExplanation, WhyNot } from "./explanation.tsx";

interface Action extends Asking {
  label: string;
  /** Undefined for a plain edit, which may write anything. */
  writes: readonly string[] | undefined;
  isAvailable: boolean;
}

interface Props {
  instance: Instance;
  definition: Definition;
}

function ActionDialog({
  instance,
  definition,
  action,
  onClose,
}: Props & { action: Action; onClose: () => void }): ReactNode {
  // The user decides on what they saw when the dialog opened.
  const [seen, setSeen] = useState(instance);
  const [edits, setEdits] = useState<Data>({});
  const { event, command, label, writes, isAvailable } = action;
  const sections = sectionsOf(definition, seen.data, edits, writes);
  const sending = useMutation({
    mutationFn: () =>
      call(`/instances/${seen.id}`, {
        headers: { "if-match": `"${seen.revision}"` },
        ...(event === "delete"
          ? { method: "DELETE" }
          : { method: "PATCH", body: { command, data: toRequestData(sections, edits, false) } }),
      }),
    onSuccess: () => (event === "delete" ? goTo("/") : onClose()),
  });
  const isStale = (sending.error as ApiError | null)?.status === 412;
  return (
    <Dialog title={isAvailable ? label : `Why not “${label}”?`} onClose={onClose}>
      <form onSubmit={(submit) => (submit.preventDefault(), sending.mutate())}>
        {!isAvailable && <WhyNot id={seen.id} asking={action} />}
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
          <summary>Try it with other data</summary>
          <DataFields sections={sections} stored={seen.data} edits={edits} onChange={setEdits} />
          {isStale ? (
            <ErrorNotice
              error={
                new Error(
                  "The instance has changed since you opened this, so nothing was sent. Look at it again first.",
                )
              }
              retry={() => (setSeen(instance), sending.reset())}
            />
          ) : (
            <ErrorNotice error={sending.error} />
          )}
          <div className="row end">
            <button type="button" onClick={onClose}>
              Cancel
            </button>
            <button className={event === "delete" ? "destructive" : "primary"} disabled={sending.isPending || isStale}>
              {event === "change" && !command ? "Save" : label}
            </button>
          </div>
        </details>
      </form>
    </Dialog>
  );
}

function whyIdle({ completed }: Instance, error: Error | null): string {
  if ((error as ApiError | null)?.status === 403)
    return "You see this as an operator. Acting on it takes one of its roles.";
  return error?.message ?? (completed ? "This instance is completed." : "There is nothing for you to do here now.");
}

export function Actions({ instance, definition }: Props): ReactNode {
  const [opened, setOpened] = useState<Action>();
  const available = useGet<string[]>(`/instances/${instance.id}/available`);
  const [edit, removal] = [
    useExplanation(instance.id, { event: "change" }).data,
    useExplanation(instance.id, { event: "delete" }).data,
  ];
  const commands = Object.entries(definition.commands ?? {}).map(
    ([command, { label = labelOf(command), writes = [] }]): Action => ({
      event: "change",
      command,
      label,
      writes,
      isAvailable: available.data?.includes(command) ?? false,
    }),
  );
  const actions: Action[] = [
    ...commands,
    ...(edit?.allowed || (edit && commands.length === 0)
      ? [{ event: "change" as const, label: "Edit", writes: undefined, isAvailable: edit.allowed }]
      : []),
    ...(removal?.rows.length
      ? [{ event: "delete" as const, label: "Delete", writes: [], isAvailable: removal.allowed }]
      : []),
  ];
  const { open = [], closed = [] } = Object.groupBy(actions, ({ isAvailable }) => (isAvailable ? "open" : "closed"));
  return (
    <Card title="Actions">
      <div className="padded">
        {available.isPending ? (
          <Loading />
        ) : (
          <>
            <div className="row">
              {open.map((action, index) => (
                <button
                  key={index}
                  className={index === 0 && action.command ? "primary" : ""}
                  onClick={() => setOpened(action)}
                >
                  {action.label}
                </button>
              ))}
              {open.length === 0 && <span className="muted">{whyIdle(instance, available.error)}</span>}
            </div>
            {closed.length > 0 && !available.error && (
              <div className="row">
                <small>Why not:</small>
                {closed.map((action, index) => (
                  <button
                    key={index}
                    className="link"
                    aria-label={`Why not ${action.label}?`}
                    onClick={() => setOpened(action)}
                  >
                    {action.label}?
                  </button>
                ))}
              </div>
            )}
          </>
        )}
      </div>
      {opened && (
        <ActionDialog
          instance={instance}
          definition={definition}
          action={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Card>
  );
}

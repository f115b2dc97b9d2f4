import type { HistoryEntry, Instance } from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import { type ReactNode, useEffect, useRef } from "react";
import { type ApiError, useGet } from "../../api.ts";
import { Card } from "../../parts/layout.tsx";
import { Loading } from "../../parts/status.tsx";
import { labelOf } from "../../parts/values.tsx";
import { useUnsaved } from "../../unsaved.ts";
import { type Action, ActionDialog } from "./action-dialog.tsx";
import { useExplanation } from "./explanation.tsx";

interface Props {
  instance: Instance;
  definition: Definition;
  history: readonly HistoryEntry[];
}

/** Such a command never gets the look of the main button, where it might be pressed from habit. */
const TURNS_DOWN = /^(reject|refuse|decline|deny|withdraw|cancel|delete)/i;

function whyIdle({ completed }: Instance, error: Error | null): string {
  if ((error as ApiError | null)?.status === 403)
    return "You see this as an operator. Acting on it takes one of its roles.";
  return error?.message ?? (completed ? "This instance is completed." : "There is nothing for you to do here now.");
}

export function Actions({ instance, definition, history }: Props): ReactNode {
  const [opened, setOpened] = useUnsaved<Action>(`dialog of ${instance.id}`);
  const frame = useRef<HTMLDivElement>(null);
  const hasOpened = useRef(false);
  // A command takes its own button away, and the keyboard's place with it.
  useEffect(() => {
    hasOpened.current ||= opened !== undefined;
    if (hasOpened.current && document.activeElement === document.body) frame.current?.focus({ preventScroll: true });
  });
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
  const first = open[0]?.command;
  const leadsTo = useExplanation(instance.id, { event: "change", command: first }, first !== undefined).data?.newState;
  const main =
    first !== undefined && leadsTo && !TURNS_DOWN.test(first) && definition.endStates?.[leadsTo] !== "bad"
      ? open[0]
      : undefined;
  return (
    <Card title="Actions">
      <div ref={frame} className="padded" tabIndex={-1}>
        {available.isPending ? (
          <Loading />
        ) : (
          <>
            <div className="row">
              {open.map((action) => (
                <button
                  key={action.label}
                  className={action === main ? "primary" : ""}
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
          history={history}
          action={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Card>
  );
}

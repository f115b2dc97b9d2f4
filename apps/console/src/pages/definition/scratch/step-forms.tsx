import type { Instance, ScratchRun, User } from "@actiontable/engine";
import type { Definition, ScenarioStep } from "@actiontable/schema";
import { type ReactNode, useState } from "react";
import { DataFields } from "../../../parts/data-fields.tsx";
import { useDataForm } from "../../../parts/data-form.ts";
import { type Data, sectionsOf } from "../../../parts/form-data.ts";
import { commandLabel } from "../../../parts/values.tsx";

interface EventFormProps {
  definition: Definition;
  /** Undefined until it is created. */
  instance: Instance | undefined;
  user: User;
  available: string[];
  onStep(step: ScenarioStep): void;
}

/** Every command is offered, so that a refusal can be tried too. One that writes nothing is sent at once. */
export function EventForm({ definition, instance, user, available, onStep }: EventFormProps): ReactNode {
  const { commands = {} } = definition;
  const [chosen, setChosen] = useState<{ command: string | undefined } | undefined>(
    instance ? undefined : { command: undefined },
  );
  const [edits, setEdits] = useState<Data>({});
  const stored = instance?.data as Data | undefined;
  const writesOf = (command: string | undefined): readonly string[] | undefined =>
    command === undefined ? undefined : (commands[command]?.writes ?? []);
  const sections = sectionsOf(definition, stored ?? {}, edits, writesOf(chosen?.command));
  function choose(command: string | undefined): void {
    const isReady = writesOf(command)?.length === 0;
    setEdits({});
    setChosen(isReady ? undefined : { command });
    if (isReady) onStep({ event: "change", user, command });
  }
  const form = useDataForm(sections, edits, stored);
  function send(data: Data): void {
    onStep({ event: instance ? "change" : "create", user, command: chosen?.command, data });
    if (instance) setChosen(undefined);
  }
  const labelFor = (command: string): string => commandLabel(definition, command);
  return (
    <>
      {instance && (
        <div className="row" role="group" aria-label="Commands">
          {Object.keys(commands).map((command) => (
            <button
              key={command}
              className={available.includes(command) ? "primary" : undefined}
              onClick={() => choose(command)}
            >
              {labelFor(command)}
            </button>
          ))}
          <button onClick={() => choose(undefined)}>Edit</button>
          <button onClick={() => onStep({ event: "delete", user })}>Delete</button>
        </div>
      )}
      {chosen && (
        <form noValidate onSubmit={form.submitting(send)}>
          <DataFields {...form.fields} isLocked={false} onChange={setEdits} />
          <div className="row end">
            <button className="primary">
              {!instance ? "Start" : chosen.command ? `Send ${labelFor(chosen.command)}` : "Save"}
            </button>
          </div>
        </form>
      )}
    </>
  );
}

function valueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text || null;
  }
}

/** In the place of a plugin, a child or a message's recipient. */
export function AnswerForm({
  kind,
  from,
  onStep,
}: ScratchRun["awaited"][number] & { onStep(step: ScenarioStep): void }): ReactNode {
  function send(form: FormData): void {
    const [text, state] = [String(form.get("text")), form.get("state")?.toString()];
    onStep(kind === "reply" ? { event: "reply", from, text } : { event: "result", from, value: valueOf(text), state });
  }
  const field = (name: string, label: string): ReactNode => (
    <label className="field">
      <span>{label}</span> <input name={name} autoComplete="off" required={name === "state"} />
    </label>
  );
  return (
    <form className="list-item" aria-label={from} action={send}>
      {kind === "child" && field("state", `The state that ${from} ends in`)}
      {field("text", kind === "reply" ? `The reply of ${from}` : `What ${from} gives, as text or JSON`)}
      <button>{kind === "reply" ? "Reply" : "Give the result"}</button>
      {kind !== "reply" && (
        <button type="button" onClick={() => onStep({ event: "result", from, error: "It failed in the scratch run." })}>
          Fail it
        </button>
      )}
    </form>
  );
}

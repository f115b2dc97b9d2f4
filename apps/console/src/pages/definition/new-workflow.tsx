import type { VersionInfo } from "@actiontable/engine";
import { definitionSchema } from "@actiontable/schema";
import { type ReactNode, useState } from "react";
import { FieldError, Input, Label, TextField } from "react-aria-components";
import { goTo } from "../../address.ts";
import { useCaller, useGet } from "../../api.ts";
import { Dialog } from "../../parts/layout.tsx";
import { draftedNames, draftStoreOf } from "./draft.ts";
import { TEMPLATES } from "./templates.ts";
import { addressOf } from "./views.ts";

/** Those that are deployed, retired or drafted. */
export function useTakenNames(): { deployed: VersionInfo[] | undefined; taken: string[] } {
  const deployed = useGet<VersionInfo[]>("/definitions?includeRetired=true").data;
  return { deployed, taken: [...new Set([...(deployed ?? []).map(({ name }) => name), ...draftedNames(useCaller())])] };
}

/** It gives undefined for a name that will not do. */
export function NameField({
  initial,
  taken,
  onChange,
}: {
  initial: string;
  taken: string[];
  onChange(name: string | undefined): void;
}): ReactNode {
  const [text, setText] = useState(initial);
  const problemWith = (name: string): string | undefined =>
    taken.some((each) => each.toLowerCase() === name.toLowerCase())
      ? "There is a workflow with this name. Choose another."
      : definitionSchema.shape.name.safeParse(name).error?.issues[0]?.message;
  const problem = text && problemWith(text.trim());
  return (
    <TextField
      className="field"
      value={text}
      isInvalid={Boolean(problem)}
      validationBehavior="aria"
      onChange={(next) => (setText(next), onChange(problemWith(next.trim()) ? undefined : next.trim()))}
    >
      <Label>Name</Label>
      <Input autoComplete="off" />
      <FieldError className="field-error">{problem}</FieldError>
    </TextField>
  );
}

export function NewWorkflowDialog({ onClose }: { onClose(): void }): ReactNode {
  const [caller, { taken }] = [useCaller(), useTakenNames()];
  const [name, setName] = useState<string>();
  const [chosen, setChosen] = useState(0);
  function start(named: string): void {
    draftStoreOf(caller, named).set({
      basedOn: 0,
      definition: { name: named, ...(TEMPLATES[chosen] as (typeof TEMPLATES)[number]).definition },
    });
    goTo(addressOf(named));
  }
  return (
    <Dialog title="New workflow" onClose={onClose}>
      <form onSubmit={(event) => (event.preventDefault(), name && start(name))}>
        <NameField initial="" taken={taken} onChange={setName} />
        <fieldset>
          <legend>Start from</legend>
          {TEMPLATES.map(({ label, hint }, at) => (
            <label key={label} className="choice">
              <input type="radio" name="template" checked={at === chosen} onChange={() => setChosen(at)} />
              <span>
                <strong>{label}</strong> <small>{hint}</small>
              </span>
            </label>
          ))}
        </fieldset>
        <div className="row end">
          <button className="primary" disabled={!name}>
            Create
          </button>
        </div>
      </form>
    </Dialog>
  );
}

import type { Definition, Instance } from "@actiontable/engine";
import type { ReactNode } from "react";
import { goTo } from "../address.ts";
import { path, useGet } from "../api.ts";
import { DataFields } from "../parts/data-fields.tsx";
import { type Data, sectionsOf, toRequestData } from "../parts/form-data.ts";
import { PageHeader } from "../parts/layout.tsx";
import { Loaded, SendingNotice } from "../parts/status.tsx";
import { useEventSender } from "../sending.ts";
import { useUnsaved } from "../unsaved.ts";

function CreateConditions({ definition }: { definition: Definition }): ReactNode {
  const rows = definition.actionTable.filter(({ EventType }) => /^oncreate$/i.test(String(EventType)));
  return (
    <div className="notice error" role="alert">
      <span>
        It was not started. {rows.length === 1 ? "This must be true" : "One of these must be true"}:
        {rows.map(({ Condition }, index) => (
          <code key={index} className="long">
            {Condition}
          </code>
        ))}
      </span>
    </div>
  );
}

function CreateForm({ definition }: { definition: Definition }): ReactNode {
  const [edits = {}, setEdits] = useUnsaved<Data>(`instance of ${definition.name}`);
  const sections = sectionsOf(definition, {}, edits);
  const sender = useEventSender<Instance>(({ id }) => (setEdits(undefined), goTo(`/instances/${id}`)));
  const send = (): void =>
    sender.send("/instances", { body: { definition: definition.name, data: toRequestData(sections, edits, true) } });
  const isRefused = sender.error?.message.startsWith("No OnCreate row");
  return (
    <div className="narrow">
      <PageHeader title={`New ${definition.name}`} subtitle={definition.description} />
      <form className="card padded" onSubmit={(event) => (event.preventDefault(), send())}>
        <DataFields
          sections={sections}
          stored={undefined}
          edits={edits}
          isLocked={sender.isInDoubt}
          onChange={setEdits}
        />
        {isRefused ? <CreateConditions definition={definition} /> : <SendingNotice sender={sender} />}
        <div className="row end">
          {Object.keys(edits).length > 0 && (
            <button type="button" disabled={sender.isInDoubt} onClick={() => (setEdits(undefined), sender.reset())}>
              Clear
            </button>
          )}
          <button className="primary" disabled={sender.isPending}>
            Start
          </button>
        </div>
      </form>
    </div>
  );
}

export function NewInstancePage({ name }: { name: string }): ReactNode {
  return (
    <Loaded query={useGet<Definition>(path`/definitions/${name}`)}>
      {(definition) => <CreateForm definition={definition} />}
    </Loaded>
  );
}

import type { Definition, Instance } from "@actiontable/engine";
import type { ReactNode } from "react";
import { goTo } from "../address.ts";
import { path, useGet } from "../api.ts";
import { DataFields } from "../parts/data-fields.tsx";
import { useDataForm } from "../parts/data-form.ts";
import { type Data, type Section, sectionsOf } from "../parts/form-data.ts";
import { PageHeader } from "../parts/layout.tsx";
import { inPlainWords, refusalsOf } from "../parts/plain-words.ts";
import { ErrorNotice, Loaded, SendingNotice } from "../parts/status.tsx";
import { useEventSender } from "../sending.ts";
import { useUnsaved } from "../unsaved.ts";

const COMPARISONS = { ">": "more than", ">=": "at least", "<": "less than", "<=": "at most" };

const createRowsOf = ({ actionTable }: Definition): Definition["actionTable"] =>
  actionTable.filter(({ EventType }) => /^oncreate$/i.test(String(EventType)));

/** No OnCreate condition was true. Each field that all of them name gets a message, which is exact where they are one plain comparison. */
function unmetRules(definition: Definition, sections: Section[]): Map<string, string> {
  const conditions = createRowsOf(definition).map(({ Condition }) => String(Condition).trim());
  const paths = sections.flatMap(({ name, attributes }) => attributes.map(([key]) => `${name}.${key}`));
  const named = paths.filter((each) =>
    conditions.every((condition) => condition.match(/[\p{ID_Continue}.]+/gu)?.includes(each)),
  );
  const [, sign, bound] =
    conditions.map((condition) => /^[\p{ID_Continue}.]+\s*([<>]=?)\s*(-?[\d.]+)$/u.exec(condition)).find(Boolean) ?? [];
  const message = sign
    ? `It must be ${COMPARISONS[sign as keyof typeof COMPARISONS]} ${Number(bound).toLocaleString()}.`
    : "With this value, it meets no rule for starting.";
  return new Map(named.map((each) => [each, message]));
}

function CreateRules({ definition }: { definition: Definition }): ReactNode {
  return (
    <div className="notice error" role="alert">
      <details>
        <summary>It was not started, since it meets no rule for that.</summary>
        {createRowsOf(definition).map(({ Caption, Condition }, index) => (
          <code key={index} className="long">
            {Caption && `${Caption}: `}
            {Condition}
          </code>
        ))}
      </details>
    </div>
  );
}

function CreateForm({ definition }: { definition: Definition }): ReactNode {
  const name = `instance of ${definition.name}`;
  const [edits = {}, setEdits] = useUnsaved<Data>(name);
  const sections = sectionsOf(definition, {}, edits);
  const sender = useEventSender<Instance>(
    name,
    () => setEdits(undefined),
    ({ id }) => goTo(`/instances/${id}`),
  );
  const { error } = sender;
  const isUnmet = error?.message.startsWith("No OnCreate row");
  const form = useDataForm(sections, edits, undefined, isUnmet ? unmetRules(definition, sections) : refusalsOf(error));
  const isLocked = sender.isInDoubt || sender.isPending;
  const edit = (next: Data | undefined): void => (setEdits(next), sender.reset());
  return (
    <div className="narrow">
      <PageHeader title={`New ${definition.name}`} subtitle={definition.description} />
      <form
        className="card padded"
        noValidate
        onSubmit={form.submitting((data) => sender.send("/instances", { body: { definition: definition.name, data } }))}
      >
        <DataFields {...form.fields} isLocked={isLocked} onChange={edit} />
        <SendingNotice
          sender={sender}
          refusal={
            isUnmet ? (
              <CreateRules definition={definition} />
            ) : (
              <ErrorNotice error={error && new Error(inPlainWords(error))} />
            )
          }
        />
        <div className="row end">
          {Object.keys(edits).length > 0 && (
            <button type="button" disabled={isLocked} onClick={() => edit(undefined)}>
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

import type { Definition, Instance } from "@actiontable/engine";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { goTo } from "../address.ts";
import { call, path, useGet } from "../api.ts";
import { DataFields } from "../parts/data-fields.tsx";
import { type Data, sectionsOf, toRequestData } from "../parts/form-data.ts";
import { PageHeader } from "../parts/layout.tsx";
import { ErrorNotice, Loaded } from "../parts/status.tsx";

function CreateForm({ definition }: { definition: Definition }): ReactNode {
  const [edits, setEdits] = useState<Data>({});
  // Sending the form again after a lost answer must not make a second instance.
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const sections = sectionsOf(definition, {}, edits);
  const create = useMutation({
    mutationFn: () =>
      call<Instance>("/instances", {
        body: { definition: definition.name, data: toRequestData(sections, edits, true) },
        headers: { "idempotency-key": key },
      }),
    onSuccess: ({ id }) => goTo(`/instances/${id}`),
  });
  return (
    <div className="narrow">
      <PageHeader title={`New ${definition.name}`} subtitle={definition.description} />
      <form className="card padded" onSubmit={(event) => (event.preventDefault(), create.mutate())}>
        <DataFields sections={sections} stored={undefined} edits={edits} onChange={setEdits} />
        <ErrorNotice error={create.error} />
        <div className="row end">
          <button className="primary" disabled={create.isPending}>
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

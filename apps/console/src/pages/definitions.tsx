import type { VersionInfo } from "@actiontable/engine";
import { type Definition, definitionOfTable } from "@actiontable/schema";
import { useMutation } from "@tanstack/react-query";
import { ChevronRight, Table2 } from "lucide-react";
import type { ReactNode } from "react";
import { path, useCaller, useGet } from "../api.ts";
import { FileDrop } from "../parts/file-drop.tsx";
import { PageHeader } from "../parts/layout.tsx";
import { Empty, ErrorNotice, Loaded } from "../parts/status.tsx";
import { Time } from "../parts/values.tsx";
import { useUnsaved } from "../unsaved.ts";
import type { Draft } from "./definition/draft.ts";
import { readTableFile } from "./definition/table-files.ts";
import { Workbench } from "./definition/workbench.tsx";

export default function DefinitionsPage(): ReactNode {
  const { operator } = useCaller();
  const definitions = useGet<VersionInfo[]>("/definitions");
  const [draft, setDraft] = useUnsaved<Draft>("new definition");
  const opening = useMutation({
    async mutationFn(file: File): Promise<Definition> {
      const name = file.name.replace(/\.\w+$/, "");
      if (definitions.data?.some((deployed) => deployed.name === name))
        throw new Error(`${name} is deployed already. Open it, and drop the file there.`);
      return definitionOfTable(name, await readTableFile(file));
    },
    onSuccess: (definition) => setDraft({ definition }),
  });
  if (draft) return <Workbench draft={draft} isEdited onChange={setDraft} subtitle="A new definition." />;
  return (
    <>
      <PageHeader title="Definitions" subtitle="The workflows that are deployed.">
        {operator && <FileDrop label="New from a table" onFile={opening.mutate} />}
      </PageHeader>
      <ErrorNotice error={opening.error} />
      <Loaded query={definitions}>
        {(all) =>
          all.length === 0 ? (
            <Empty title="Nothing is deployed yet" icon={Table2}>
              An operator can drop an XML or CSV table here, or run <code>actiontable deploy</code>.
            </Empty>
          ) : (
            <ul className="card list">
              {all.map(({ name, version, deployedAt }) => (
                <li key={name}>
                  <a href={path`#/definitions/${name}`}>
                    <span className="grow">
                      <strong>{name}</strong>
                      <small>
                        Version {version} · <Time at={deployedAt} />
                      </small>
                    </span>
                    <ChevronRight />
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}

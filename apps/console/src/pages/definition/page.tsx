import type { StateCount, VersionInfo } from "@actiontable/engine";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { goTo } from "../../address.ts";
import { path, useDefinition, useGet } from "../../api.ts";
import { Loaded } from "../../parts/status.tsx";
import { hasUnsaved, useUnsaved } from "../../unsaved.ts";
import type { Draft } from "./draft.ts";
import { Workbench } from "./workbench.tsx";

interface VersionProps {
  name: string;
  version: number;
  versions: VersionInfo[];
}

const draftKey = (name: string, version: number): string => `version ${version} of ${name}`;

function Version({ name, version, versions }: VersionProps): ReactNode {
  const [draft, setDraft] = useUnsaved<Draft>(draftKey(name, version));
  const counts = useGet<StateCount[]>(path`/definitions/${name}/counts`).data;
  return (
    <Loaded query={useDefinition(name, version)}>
      {(definition) => (
        <Workbench
          draft={draft ?? { definition }}
          isEdited={draft !== undefined}
          onChange={setDraft}
          counts={counts}
          subtitle={definition.description}
          isOutdated={version < versions.length}
        >
          <select
            aria-label="Version"
            value={version}
            onChange={({ target }) => goTo(path`/definitions/${name}?version=${target.value}`)}
          >
            {versions.toReversed().map((each) => (
              <option key={each.version} value={each.version}>
                Version {each.version}
              </option>
            ))}
          </select>
          <a className="button" href={path`#/definitions/${name}/new`}>
            <Plus /> New instance
          </a>
        </Workbench>
      )}
    </Loaded>
  );
}

function ChosenVersion({ name, version: chosen, versions }: VersionProps): ReactNode {
  // Someone else's deploy must not pull the table away under an edit.
  const [onOpening] = useState(
    () => versions.findLast(({ version }) => hasUnsaved(draftKey(name, version)))?.version ?? versions.length,
  );
  const version = chosen || onOpening;
  return <Version key={version} name={name} version={version} versions={versions} />;
}

export default function DefinitionPage({ name, version }: { name: string; version: number }): ReactNode {
  return (
    <Loaded query={useGet<VersionInfo[]>(path`/definitions/${name}/versions`)}>
      {(versions) => <ChosenVersion name={name} version={version} versions={versions} />}
    </Loaded>
  );
}

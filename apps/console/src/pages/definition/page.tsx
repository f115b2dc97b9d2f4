import type { StateCount, VersionInfo } from "@actiontable/engine";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { goTo } from "../../address.ts";
import { path, useDefinition, useGet } from "../../api.ts";
import { Loaded } from "../../parts/status.tsx";
import { Workbench } from "./workbench.tsx";

function Version({ name, chosen, versions }: { name: string; chosen: number; versions: VersionInfo[] }): ReactNode {
  // Someone else's deploy must not pull the table away under an edit.
  const [latestOnOpening] = useState(versions.length);
  const version = chosen || latestOnOpening;
  const counts = useGet<StateCount[]>(path`/definitions/${name}/counts`).data;
  return (
    <Loaded query={useDefinition(name, version)}>
      {(definition) => (
        <Workbench
          key={version}
          deployed={definition}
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

export default function DefinitionPage({ name, version }: { name: string; version: number }): ReactNode {
  return (
    <Loaded query={useGet<VersionInfo[]>(path`/definitions/${name}/versions`)}>
      {(versions) => <Version name={name} chosen={version} versions={versions} />}
    </Loaded>
  );
}

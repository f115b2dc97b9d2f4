import type { ListedInstance } from "@actiontable/engine";
import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { useDefinition } from "../api.ts";
import { labelOf, StateBadge, Time, titleOf } from "./values.tsx";

function Commands({ instance: { definition, version, available = [] } }: { instance: ListedInstance }): ReactNode {
  const commands = useDefinition(definition, version).data?.commands;
  return available.map((command) => (
    <span key={command} className="badge">
      {commands?.[command]?.label ?? labelOf(command)}
    </span>
  ));
}

export function InstanceList({ items }: { items: ListedInstance[] }): ReactNode {
  return (
    <ul className="card list">
      {items.map((instance) => (
        <li key={instance.id}>
          <a href={`#/instances/${instance.id}`}>
            <span className="grow">
              <strong>{titleOf(instance)}</strong>
              <small>
                {labelOf(instance.definition)} · {instance.owner} · <Time at={instance.updatedAt} />
              </small>
            </span>
            {instance.expiresAt && (
              <small className="row wide-only">
                <Timer aria-label="Timer" /> <Time at={instance.expiresAt} />
              </small>
            )}
            <span className="row">{instance.available && <Commands instance={instance} />}</span>
            <StateBadge {...instance} />
          </a>
        </li>
      ))}
    </ul>
  );
}

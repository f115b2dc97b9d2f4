import type { Definition, ReplayCounts, ReplayGroup, ReplayReport } from "@actiontable/engine";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { callWithProgress, ONCE } from "../../../api.ts";
import { Card } from "../../../parts/layout.tsx";
import { ErrorNotice } from "../../../parts/status.tsx";
import { count } from "../../../parts/values.tsx";
import { PeriodSelect, sinceOf } from "../period.tsx";

function Group({ group: { kind, how, count: size, instances } }: { group: ReplayGroup }): ReactNode {
  return (
    <li>
      <details>
        <summary>
          <span className={`badge ${kind === "different" ? "warning" : ""}`}>
            {size.toLocaleString()} {kind}
          </span>{" "}
          {how}
        </summary>
        <ul>
          {instances.map(({ instanceId, title }) => (
            <li key={instanceId}>
              <a href={`#/instances/${instanceId}`}>{title ?? `Instance ${instanceId.slice(-6)}`}</a>
            </li>
          ))}
          {size > instances.length && <li className="muted">…and {(size - instances.length).toLocaleString()} more</li>}
        </ul>
      </details>
    </li>
  );
}

function verdictOf({ replayed, different, unknown }: ReplayCounts): string {
  if (replayed === 0) return "No instance began in this time, so there is nothing to compare.";
  const known = replayed - unknown;
  if (unknown === 0)
    return `${different > 0 ? different.toLocaleString() : "None"} of ${count(replayed, "instance")} would have gone another way.`;
  return `For ${unknown.toLocaleString()} of ${count(replayed, "instance")} it cannot be known.${known > 0 ? ` Of the others, ${different > 0 ? different.toLocaleString() : "none"} would have gone another way.` : ""}`;
}

export function Replay({ definition }: { definition: Definition }): ReactNode {
  const client = useQueryClient();
  const [days, setDays] = useState(30);
  const [progress, setProgress] = useState<ReplayCounts>();
  const queryKey = ["replay", definition, days];
  const { data, error, isFetching, refetch } = useQuery({
    queryKey,
    queryFn({ signal }) {
      setProgress(undefined);
      const body = { definition, since: sinceOf(days), limit: 0 };
      return callWithProgress<ReplayReport, ReplayCounts>("/definitions/replay", { body, signal }, setProgress);
    },
    ...ONCE,
  });
  const soFar = progress
    ? `${count(progress.replayed, "instance")} replayed, ${progress.different.toLocaleString()} different.`
    : "";
  return (
    <Card
      title="What it would have done"
      tools={<PeriodSelect label="Instances that began in" days={days} onChange={setDays} />}
    >
      <div className="padded">
        {isFetching ? (
          <p className="row">
            <progress aria-label="Replaying" /> <span className="grow">{soFar}</span>
            <button onClick={() => client.cancelQueries({ queryKey })}>Stop</button>
          </p>
        ) : error ? (
          <ErrorNotice error={error} retry={() => refetch()} />
        ) : (
          <p className="row" role="status">
            <strong className="grow">{data ? verdictOf(data) : `Stopped. ${soFar}`}</strong>
            <button onClick={() => refetch()}>Run again</button>
          </p>
        )}
        {data && data.fromMigration > 0 && (
          <small>{count(data.fromMigration, "instance")} could be compared only from their migration on.</small>
        )}
        {data && data.groups.length > 0 && (
          <ul className="groups">
            {data.groups.map((group) => (
              <Group key={group.kind + group.how} group={group} />
            ))}
          </ul>
        )}
      </div>
    </Card>
  );
}

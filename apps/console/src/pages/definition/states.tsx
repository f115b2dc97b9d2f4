import type { StateCount, Statistics } from "@actiontable/engine";
import { type Definition, describeDuration } from "@actiontable/schema";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo, useState } from "react";
import { call, ONCE, path, useCaller, withQuery } from "../../api.ts";
import { Diagram } from "../../parts/diagram.tsx";
import { Card } from "../../parts/layout.tsx";
import { ErrorNotice } from "../../parts/status.tsx";
import { PeriodSelect, sinceOf } from "./period.tsx";

const describeTime = (ms: number | null | undefined): string =>
  typeof ms === "number" ? describeDuration(ms, (unit) => ms >= unit) : "–";

/** The diagram, with where instances wait now and, for operators, how long they have stayed. */
export function States({ definition, isDeployed = true }: { definition: Definition; isDeployed?: boolean }): ReactNode {
  const { name } = definition;
  const { operator } = useCaller();
  const [days, setDays] = useState(30);
  const countsTarget = path`/definitions/${name}/counts?completed=false`;
  const counts = useQuery({
    queryKey: [countsTarget],
    queryFn: () => call<StateCount[]>(countsTarget),
    enabled: isDeployed,
  }).data;
  const {
    data: statistics,
    error,
    refetch,
  } = useQuery({
    queryKey: ["statistics", name, days],
    queryFn: () =>
      call<Statistics>(withQuery(path`/definitions/${name}/statistics`, { since: sinceOf(days) }), { isLong: true }),
    enabled: operator && isDeployed,
    gcTime: 0,
    ...ONCE,
  });
  const highlights = useMemo(() => {
    const waiting = new Map<string, number>();
    for (const { state, count } of counts ?? []) waiting.set(state, (waiting.get(state) ?? 0) + count);
    const left = statistics?.states.filter(({ stays }) => stays > 0) ?? [];
    return {
      counts: waiting,
      notes: new Map(left.map(({ state, medianMs }) => [state, `usually stays ${describeTime(medianMs)}`])),
    };
  }, [counts, statistics]);
  const states = [...new Set([...highlights.counts.keys(), ...highlights.notes.keys()])];
  return (
    <div className={isDeployed ? "columns diagram-first" : undefined}>
      <Card title="States">
        <Diagram definition={definition} highlights={highlights} />
      </Card>
      {isDeployed && (
        <Card
          title="Waiting"
          tools={operator && <PeriodSelect label="Stays that ended in" days={days} onChange={setDays} />}
        >
          <ErrorNotice error={error} retry={() => refetch()} />
          {states.length === 0 ? (
            <p className="padded muted">No instance is waiting.</p>
          ) : (
            <table className="items figures">
              <thead>
                <tr>
                  <th>State</th>
                  <th>Now</th>
                  {operator && (
                    <>
                      <th>Median</th>
                      <th title="19 in 20 stayed no longer">95%</th>
                    </>
                  )}
                </tr>
              </thead>
              <tbody>
                {states.map((state) => {
                  const stays = statistics?.states.find((each) => each.state === state);
                  return (
                    <tr key={state}>
                      <td>
                        <a href={withQuery("#/instances", { definition: name, state })}>{state}</a>
                      </td>
                      <td>{(highlights.counts.get(state) ?? 0).toLocaleString()}</td>
                      {operator && (
                        <>
                          <td>{describeTime(stays?.medianMs)}</td>
                          <td>{describeTime(stays?.p95Ms)}</td>
                        </>
                      )}
                    </tr>
                  );
                })}
              </tbody>
            </table>
          )}
        </Card>
      )}
    </div>
  );
}

import type { ParkedWork } from "@actiontable/engine";
import { useMutation } from "@tanstack/react-query";
import { CheckCheck, Mail, Plug, RotateCw, Timer, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { call, usePages } from "../api.ts";
import { PageHeader } from "../parts/layout.tsx";
import { Empty, ErrorNotice, Paged } from "../parts/status.tsx";
import { count, labelOf } from "../parts/values.tsx";

function describe(work: ParkedWork): { key: string; icon: ReactNode; title: string } {
  if (work.kind === "timer") return { key: work.instanceId, icon: <Timer />, title: `Timer in ${work.state}` };
  if (work.kind === "compensation") return { key: work.id, icon: <Undo2 />, title: `Compensation of row ${work.row}` };
  if (work.kind !== "message") return { key: work.id, icon: <Plug />, title: `${labelOf(work.kind)} of ${work.from}` };
  return { key: work.messageId, icon: <Mail />, title: `“${work.subject}” to ${[work.to].flat().join(", ")}` };
}

export function ParkedPage(): ReactNode {
  const retry = useMutation({ mutationFn: (id: string) => call(`/parked/${id}/retry`, { body: {} }) });
  const empty = (
    <Empty title="Nothing is parked" icon={CheckCheck}>
      A timer, a call, a message or a compensation that keeps failing ends up here.
    </Empty>
  );
  return (
    <>
      <PageHeader
        title="Parked work"
        subtitle="Timers, calls, messages and compensations that have used up their attempts."
      />
      <ErrorNotice error={retry.error} />
      <Paged query={usePages<ParkedWork>("/parked")} empty={empty}>
        {(items) => (
          <ul className="card list">
            {items.map((work) => (
              <li key={describe(work).key}>
                <div>
                  {describe(work).icon}
                  <span className="grow">
                    <a href={`#/instances/${work.instanceId}`}>
                      <strong>{describe(work).title}</strong>
                    </a>
                    <span className="danger-text">{work.error}</span>
                    <small>
                      {labelOf(work.definition)} · {count(work.attempts, "attempt")}
                    </small>
                  </span>
                  <button disabled={retry.isPending} onClick={() => retry.mutate(work.instanceId)}>
                    <RotateCw /> Retry
                  </button>
                </div>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

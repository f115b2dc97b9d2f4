import type { ParkedWork } from "@actiontable/engine";
import { useMutation } from "@tanstack/react-query";
import { CheckCheck, Mail, RotateCw, Timer } from "lucide-react";
import type { ReactNode } from "react";
import { call, usePages } from "../api.ts";
import { PageHeader } from "../parts/layout.tsx";
import { Empty, ErrorNotice, Paged } from "../parts/status.tsx";
import { count, labelOf } from "../parts/values.tsx";

export function ParkedPage(): ReactNode {
  const retry = useMutation({ mutationFn: (id: string) => call(`/parked/${id}/retry`, { body: {} }) });
  const empty = (
    <Empty title="Nothing is parked" icon={CheckCheck}>
      A timer or a message that keeps failing ends up here.
    </Empty>
  );
  return (
    <>
      <PageHeader title="Parked work" subtitle="Timers and messages that have used up their attempts." />
      <ErrorNotice error={retry.error} />
      <Paged query={usePages<ParkedWork>("/parked")} empty={empty}>
        {(items) => (
          <ul className="card list">
            {items.map((work) => (
              <li key={work.kind === "timer" ? work.instanceId : work.messageId}>
                <div>
                  {work.kind === "timer" ? <Timer /> : <Mail />}
                  <span className="grow">
                    <a href={`#/instances/${work.instanceId}`}>
                      <strong>
                        {work.kind === "timer"
                          ? `Timer in ${work.state}`
                          : `“${work.subject}” to ${[work.to].flat().join(", ")}`}
                      </strong>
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

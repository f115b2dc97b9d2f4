import type { BackgroundWork } from "@actiontable/engine";
import { useMutation } from "@tanstack/react-query";
import { GitBranch, Mail, Plug, RotateCw, Timer, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { call, serverNow } from "../api.ts";
import { ErrorNotice } from "./status.tsx";
import { count, labelOf, Time, TimeFromNow } from "./values.tsx";

/** An attempt is no history entry, so the stream does not tell of it. */
export const WORK_POLL_MS = 2000;
const ICONS = {
  timer: Timer,
  message: Mail,
  compensation: Undo2,
  undo: Undo2,
  call: Plug,
  result: Plug,
  child: GitBranch,
};

export const keyOfWork = ({ instanceId, id }: BackgroundWork): string => `${instanceId} ${id}`;

/** One that has been made due again is on its way, and there is nothing to retry. */
export const canRetry = ({ attempts, error }: BackgroundWork): boolean => error !== null && attempts > 0;

export function describeWork(work: BackgroundWork): string {
  if (work.kind === "timer") return work.timer === null ? `Timer in ${work.state}` : labelOf(work.timer);
  if (work.kind === "compensation") return `Undoing the action of row ${work.row}`;
  return work.kind === "message"
    ? `“${work.subject}” to ${[work.to].flat().join(", ")}`
    : `${labelOf(work.kind)} of ${work.from}`;
}

export function WorkIcon({ work: { kind } }: { work: BackgroundWork }): ReactNode {
  const Icon = ICONS[kind];
  return <Icon />;
}

export function WorkProgress({
  work: { kind, since, attempts, error, nextAttemptAt },
}: {
  work: BackgroundWork;
}): ReactNode {
  if (error === null)
    return (
      <small>
        {kind === "timer" ? (
          <>
            Due <TimeFromNow at={since} />, <Time at={since} />
          </>
        ) : (
          <>
            Under way since <Time at={since} />
          </>
        )}
      </small>
    );
  const isWaiting = nextAttemptAt !== null && attempts > 0 && Date.parse(nextAttemptAt) > serverNow();
  return (
    <>
      <span className="danger-text">{error}</span>
      <small>
        Since <Time at={since} /> · {attempts > 0 && `${count(attempts, "failed attempt")} · `}
        {nextAttemptAt === null ? (
          <strong>parked until it is retried</strong>
        ) : isWaiting ? (
          <>
            next attempt <TimeFromNow at={nextAttemptAt} />
          </>
        ) : (
          "being tried again"
        )}
      </small>
    </>
  );
}

const AT_ONCE = 4;

export interface Retrying {
  retry(all: readonly BackgroundWork[]): void;
  isPending: boolean;
  notice: ReactNode;
}

export function useRetrying(): Retrying {
  const { mutate, isPending, error } = useMutation({
    async mutationFn(all: readonly BackgroundWork[]) {
      const queue = all.values();
      async function work(): Promise<void> {
        for (const { instanceId, id } of queue) await call(`/parked/${instanceId}/retry`, { body: { work: id } });
      }
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    },
  });
  return { retry: mutate, isPending, notice: <ErrorNotice error={error} /> };
}

/** The second click of a double click is dropped: by then another row may stand under the pointer. */
export function RetryButton({ work, retrying }: { work: BackgroundWork; retrying: Retrying }): ReactNode {
  return (
    <button
      disabled={retrying.isPending || !canRetry(work)}
      onClick={({ detail }) => detail < 2 && retrying.retry([work])}
    >
      <RotateCw /> Retry
    </button>
  );
}

import type { BackgroundWork } from "@actiontable/engine";

import { CheckCheck, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { usePages } from "../api.ts";
import { PageHeader } from "../parts/layout.tsx";
import { useSelection } from "../parts/selection.ts";
import { Empty, Paged } from "../parts/status.tsx";
import { labelOf } from "../parts/values.tsx";
import {
  canRetry,
  describeWork,
  keyOfWork,
  RetryButton,
  useRetrying,
  WORK_POLL_MS,
  WorkIcon,
  WorkProgress,
} from "../parts/work-list.tsx";

function FailingList({ items }: { items: BackgroundWork[] }): ReactNode {
  const retrying = useRetrying();
  const { chosen, box, boxForAll, clear } = useSelection(items, keyOfWork);
  const ready = chosen.filter(canRetry);
  return (
    <section className="card" aria-label="Failing work">
      <header>
        <label className="check">
          <input {...boxForAll} /> All
        </label>
        <button disabled={ready.length === 0 || retrying.isPending} onClick={() => (retrying.retry(ready), clear())}>
          <RotateCw /> {retrying.isPending ? "Retrying…" : `Retry ${ready.length || "the"} selected`}
        </button>
      </header>
      {retrying.notice}
      <ul className="list">
        {items.map((work) => (
          <li key={keyOfWork(work)}>
            <div>
              <input {...box(work)} aria-label={`Select ${describeWork(work)}`} />
              <span className="grow">
                <a href={`#/instances/${work.instanceId}`}>
                  <strong>{work.title ?? `${labelOf(work.definition)} ${work.instanceId.slice(-6)}`}</strong>
                </a>
                <span>
                  <WorkIcon work={work} /> {describeWork(work)}
                </span>
                <WorkProgress work={work} />
              </span>
              <RetryButton work={work} retrying={retrying} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function OperationsPage(): ReactNode {
  const empty = (
    <Empty title="Nothing is failing" icon={CheckCheck}>
      A timer, a call, a message or a compensation is listed here from its first failure until it succeeds.
    </Empty>
  );
  return (
    <>
      <PageHeader title="Operations" subtitle="Background work that is failing, or has given up." />
      <Paged query={usePages<BackgroundWork>("/failing", WORK_POLL_MS)} empty={empty}>
        {(items) => <FailingList items={items} />}
      </Paged>
    </>
  );
}

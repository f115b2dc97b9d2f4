import type { BackgroundWork, Definition, Instance, ListedInstance } from "@actiontable/engine";
import { Check, CircleDashed, X } from "lucide-react";
import type { ReactNode } from "react";
import { type Pages, useCaller, useGet, usePages } from "../../api.ts";
import { Card } from "../../parts/layout.tsx";
import { nameOfAsked } from "../../parts/plain-words.ts";
import { Paged } from "../../parts/status.tsx";
import { commandLabel, StateBadge, Time, titleOf } from "../../parts/values.tsx";
import { describeWork, RetryButton, useRetrying, WorkIcon, WorkProgress } from "../../parts/work-list.tsx";

// What an instance waits for: people, timers, calls and other instances.

export function Votes({
  instance: { question },
  definition,
}: {
  instance: Instance;
  definition: Definition;
}): ReactNode {
  if (!question) return null;
  return (
    <Card title="Decision">
      <ul className="list compact">
        {question.votes.map(({ user, actingFor, command, comment, at }) => (
          <li key={user}>
            <div>
              {command === "reject" ? <X className="danger-text" /> : <Check />}
              <span className="grow">
                <span>
                  <strong>{user}</strong>
                  {actingFor && ` for ${actingFor}`}: {commandLabel(definition, command)}
                </span>
                {comment && <span className="comment">{comment}</span>}
                <small>
                  <Time at={at} />
                </small>
              </span>
            </div>
          </li>
        ))}
        {question.waitingFor.map((asked, at) => (
          <li key={at}>
            <div>
              <CircleDashed className="muted" />{" "}
              <span className="grow">
                {typeof asked === "string" ? `Anyone with the role ${asked}` : nameOfAsked(asked)}
              </span>{" "}
              <small>Awaited</small>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Work({ query }: { query: Pages<BackgroundWork> }): ReactNode {
  const [{ operator }, retrying] = [useCaller(), useRetrying()];
  if (!query.data?.pages[0]?.items.length) return null;
  return (
    <Card title="Timers and background work">
      {retrying.notice}
      <Paged query={query} empty={null}>
        {(items) => (
          <ul className="list compact">
            {items.map((work) => (
              <li key={work.id}>
                <div>
                  <WorkIcon work={work} />
                  <span className="grow">
                    {describeWork(work)} <WorkProgress work={work} />
                  </span>
                  {operator && work.error !== null && <RetryButton work={work} retrying={retrying} />}
                </div>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}

/** A message is sent once it is no longer among the work. `work` is undefined where that is not known in full. */
export function Delivery({
  messageId,
  instance,
  work,
}: {
  messageId: string;
  instance: Instance;
  work: BackgroundWork[] | undefined;
}): ReactNode {
  const unsent = work?.find((each) => each.kind === "message" && each.messageId === messageId);
  const failure = instance.undelivered.findLast((each) => each.messageId === messageId);
  if (failure)
    return (
      <span className="badge danger" title={failure.reason}>
        Not delivered to {failure.to.join(", ")}
      </span>
    );
  if (unsent)
    return (
      <span className={`badge ${unsent.error === null ? "" : "warning"}`}>
        {unsent.error === null ? "Not sent yet" : "Sending has failed so far"}
      </span>
    );
  return work && <span className="badge success">Sent</span>;
}

function Relative({ instance, kind }: { instance: ListedInstance; kind: string }): ReactNode {
  return (
    <li>
      <a href={`#/instances/${instance.id}`}>
        <span className="grow">
          <strong>{titleOf(instance)}</strong> <small>{kind}</small>
        </span>
        <StateBadge instance={instance} />
      </a>
    </li>
  );
}

function Parent({ id }: { id: string }): ReactNode {
  const { data, error } = useGet<Instance>(`/instances/${id}?omitLarge=true`);
  return data ? (
    <Relative instance={data} kind="It was started by this" />
  ) : (
    error && (
      <li>
        <p className="muted">It was started by an instance that you cannot see.</p>
      </li>
    )
  );
}

export function Family({ instance: { id, parent } }: { instance: Instance }): ReactNode {
  const children = usePages<ListedInstance>(`/instances?parent=${id}&limit=20`);
  if (!parent && !children.data?.pages[0]?.items.length) return null;
  return (
    <Card title="Related">
      {parent && (
        <ul className="list compact">
          <Parent id={parent} />
        </ul>
      )}
      <Paged query={children} empty={null}>
        {(items) => (
          <ul className="list compact">
            {items.map((child) => (
              <Relative key={child.id} instance={child} kind="Started from here" />
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}

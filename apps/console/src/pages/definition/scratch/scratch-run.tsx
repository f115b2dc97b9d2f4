import type { ScratchRun as Run, User } from "@actiontable/engine";
import type { Definition, ScenarioStep } from "@actiontable/schema";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { FastForward, FlaskConical, RotateCcw, Undo2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { call, ONCE } from "../../../api.ts";
import { Diagram } from "../../../parts/diagram.tsx";
import { Card } from "../../../parts/layout.tsx";
import { nameOfAsked } from "../../../parts/plain-words.ts";
import { Empty, ErrorNotice } from "../../../parts/status.tsx";
import { StateBadgeOf, Time } from "../../../parts/values.tsx";
import { Timeline } from "../../instance/timeline.tsx";
import { AnswerForm, EventForm } from "./step-forms.tsx";

const REQUESTER: User = { id: "requester" };
const WAITS = { "1 hour": 60, "1 day": 1440, "1 week": 7 * 1440 };

/** Two people for each role, since some questions take two votes, and whoever is asked by name. */
function castOf({ roles = [] }: Definition, run: Run | undefined): Map<string, User> {
  const asked = run?.steps.flatMap(({ entries }) => entries.flatMap((entry) => entry.asked)) ?? [];
  const holders = (prefix: string): [string, User][] =>
    roles.map((role) => [prefix + role, { id: (prefix + role).toLowerCase(), roles: [role] }]);
  return new Map([
    ["The requester", REQUESTER],
    ...holders(""),
    ...asked.flatMap((each): [string, User][] => (typeof each === "string" ? [] : [[each.user, { id: each.user }]])),
    ...holders("Another "),
    ...holders("The requester, as ").map(([label, user]): [string, User] => [label, { ...user, ...REQUESTER }]),
  ]);
}

function Clock({ run: { now, instance }, onWait }: { run: Run; onWait(minutes: number): void }): ReactNode {
  const [due] = [instance?.expiresAt, ...(instance?.timers ?? []).map(({ dueAt }) => dueAt)]
    .filter((at) => at && at > now)
    .sort();
  return (
    <Card title="Clock" tools={<Time at={now} />}>
      <div className="padded">
        <div className="row">
          {Object.entries(WAITS).map(([label, minutes]) => (
            <button key={label} onClick={() => onWait(minutes)}>
              + {label}
            </button>
          ))}
          {due && (
            <button onClick={() => onWait((Date.parse(due) - Date.parse(now)) / 60_000)}>
              <FastForward /> To the next timer
            </button>
          )}
        </div>
        {due && (
          <small>
            The next timer is due on <Time at={due} />.
          </small>
        )}
      </div>
    </Card>
  );
}

/** The server keeps nothing, and runs all the steps anew each time. So an edit of the rules shows in them at once. */
export function ScratchRun({ definition, isSound }: { definition: Definition; isSound: boolean }): ReactNode {
  const [start] = useState(() => new Date().toISOString());
  const [steps, setSteps] = useState<ScenarioStep[]>([]);
  const [[label, user], setActor] = useState<[string, User]>(["The requester", REQUESTER]);
  const body = { definition, steps, start, user };
  const {
    data: run,
    error,
    isFetching,
    refetch,
  } = useQuery({
    queryKey: ["scratch run", body],
    queryFn: ({ signal }) => call<Run>("/definitions/scratch-run", { body, signal }),
    placeholderData: keepPreviousData,
    enabled: isSound,
    gcTime: 0,
    ...ONCE,
  });
  const entries = useMemo(() => run?.steps.flatMap((step) => step.entries) ?? [], [run]);
  const highlights = useMemo(
    () => ({ current: run?.instance?.state, takenRows: entries.flatMap((entry) => (entry.error ? [] : entry.rows)) }),
    [run, entries],
  );
  if (!isSound)
    return (
      <Empty title="It cannot be tried yet" icon={FlaskConical}>
        Mend its errors first.
      </Empty>
    );
  const take = (step: ScenarioStep): unknown => isFetching || setSteps([...steps, step]);
  const [cast, instance, refusal] = [castOf(definition, run), run?.instance ?? undefined, run?.steps.at(-1)?.error];
  const waitingFor = instance?.question?.waitingFor.map(nameOfAsked);
  const tools = (
    <>
      <button className="quiet" disabled={steps.length === 0} onClick={() => setSteps(steps.slice(0, -1))}>
        <Undo2 /> Step back
      </button>
      <button className="quiet" disabled={steps.length === 0} onClick={() => setSteps([])}>
        <RotateCcw /> Start again
      </button>
    </>
  );
  return (
    <div className="columns">
      <div className="stack">
        <Card title="Scratch run" tools={tools}>
          <div className="padded" aria-busy={isFetching}>
            <small>Nothing is stored or sent. Plugins' actions count as done, and do not run.</small>
            {instance && (
              <p className="row">
                <StateBadgeOf instance={instance} definition={definition} />{" "}
                {waitingFor && <span>Waiting for {waitingFor.join(", ")}</span>}
              </p>
            )}
            <label className="field">
              <span>Act as</span>
              <select value={label} onChange={({ target }) => setActor([target.value, cast.get(target.value) ?? user])}>
                {[...new Set([...cast.keys(), label])].map((each) => (
                  <option key={each}>{each}</option>
                ))}
              </select>
            </label>
            <EventForm
              key={String(Boolean(instance))}
              {...{ definition, instance, user }}
              available={run?.available ?? []}
              onStep={take}
            />
            {[...new Map(run?.awaited.map((each) => [each.kind + each.from, each]))].map(([key, awaited]) => (
              <AnswerForm key={key} {...awaited} onStep={take} />
            ))}
            <ErrorNotice error={refusal ? new Error(refusal.message) : null} />
            <ErrorNotice error={error} retry={() => refetch()} />
          </div>
        </Card>
        {run && instance && <Clock run={run} onWait={(wait) => take({ wait })} />}
        {entries.length > 0 && (
          <Card title="What has happened">
            <Timeline entries={entries.toReversed().slice(0, 100)} definition={definition} version={0} showsDetails />
          </Card>
        )}
      </div>
      <Card title="Path">
        <Diagram definition={definition} highlights={highlights} />
      </Card>
    </div>
  );
}

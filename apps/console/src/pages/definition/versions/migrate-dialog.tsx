import type {
  MigrateOptions,
  MigrationProblem,
  MigrationProgress,
  MigrationReport,
  StateCount,
} from "@actiontable/engine";
import type { Definition } from "@actiontable/schema";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { callWithProgress, ONCE, path, useDefinition } from "../../../api.ts";
import { Check } from "../../../parts/checks.tsx";
import type { Value } from "../../../parts/form-data.ts";
import { Dialog } from "../../../parts/layout.tsx";
import { statesOf } from "../../../parts/states.ts";
import { ErrorNotice, Loaded } from "../../../parts/status.tsx";
import { count } from "../../../parts/values.tsx";
import { useSettled } from "../../../settled.ts";

import type { Outcome } from "../notices.tsx";
import { TypedField } from "../settings/constants.tsx";

interface MigrateProps {
  name: string;
  to: number;
  /** The open instances of every version. */
  open: StateCount[];
  onClose(): void;
  onOutcome(outcome: Outcome): void;
}

type Choices = Pick<MigrateOptions, "dropData" | "skipStranded"> & {
  states: Record<string, string>;
  defaults: Record<string, Record<string, Value>>;
};

/** The engine's remedies name options, where this form has fields. */
const withoutRemedy = ({ message, kind }: MigrationProblem): string =>
  /^(stranded|dropped|missing)/.test(kind) ? message.replace(/\. (Map|Declare|Give) it [^.]*\.$/, ".") : message;

function Form({ name, to, open, target, onClose, onOutcome }: MigrateProps & { target: Definition }): ReactNode {
  const [choices, setChoices] = useState<Choices>({ states: {}, defaults: {} });
  const [progress, setProgress] = useState<MigrationProgress>();
  const settled = useSettled(choices);
  const stop = useRef<AbortController>(undefined);
  useEffect(() => () => stop.current?.abort(), []);
  const migrate = (body: object, signal: AbortSignal): Promise<MigrationReport> =>
    callWithProgress(path`/definitions/${name}/migrate`, { body: { ...body, to }, signal }, setProgress);
  const dryRun = useQuery({
    queryKey: ["dry run", name, to, settled],
    queryFn: ({ signal }) => migrate({ ...settled, dryRun: true }, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
    ...ONCE,
  });
  const moving = useMutation({
    mutationFn: () => migrate(choices, (stop.current = new AbortController()).signal),
    onError: () =>
      stop.current?.signal.aborted &&
      onOutcome({
        message: "The migration is stopped. Those that have moved stay moved, and you can migrate the rest later.",
      }),
    onSuccess({ migrated, skipped }) {
      onOutcome({
        message: `${count(migrated, "instance")} moved to version ${to}.${skipped > 0 ? ` ${skipped.toLocaleString()} stayed.` : ""}`,
      });
      onClose();
    },
  });

  const targets = statesOf(target);
  const [waiting] = useState(() =>
    [
      ...Map.groupBy(
        open.filter(({ version }) => version < to),
        ({ state }) => state,
      ),
    ].map(([state, all]) => ({ state, size: all.reduce((sum, each) => sum + each.count, 0) })),
  );
  const total = waiting.reduce((sum, { size }) => sum + size, 0);
  const problems = dryRun.data?.problems ?? [];
  const has = (kind: string): boolean => problems.some((problem) => problem.kind.startsWith(kind));
  const defaulted = new Set(
    [
      ...Object.entries(choices.defaults).flatMap(([wdo, values]) => Object.keys(values).map((key) => `${wdo}.${key}`)),
      ...problems.flatMap(({ kind, subject }) => (kind === "missing-default" ? subject : [])),
    ].sort(),
  );
  const isChecked = settled === choices && !dryRun.isFetching && dryRun.isSuccess;
  function mapState(from: string, into: string): void {
    const others = Object.entries(choices.states).filter(([state]) => state !== from);
    setChoices({ ...choices, states: Object.fromEntries(into && into !== from ? [...others, [from, into]] : others) });
  }

  return (
    <form onSubmit={(event) => (event.preventDefault(), moving.mutate())}>
      <fieldset disabled={moving.isPending}>
        <legend>Where each state goes</legend>
        {waiting.map(({ state, size }) => (
          <label key={state} className="row mapping">
            <span className="grow">
              <strong>{state}</strong> <small>{count(size, "instance")}</small>
            </span>
            <select
              value={new Map(Object.entries(choices.states)).get(state) ?? (targets.includes(state) ? state : "")}
              onChange={(event) => mapState(state, event.target.value)}
            >
              {!targets.includes(state) && <option value="">Choose a state</option>}
              {targets.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </label>
        ))}
        {[...defaulted].map((subject) => {
          const [wdo = "", key = ""] = subject.split(".");
          const attribute = target.wdos?.[wdo]?.attributes[key];
          const set = (value: Value): void =>
            setChoices({
              ...choices,
              defaults: { ...choices.defaults, [wdo]: { ...choices.defaults[wdo], [key]: value } },
            });
          return (
            attribute && (
              <TypedField
                key={subject}
                label={`${subject}, where it has no value`}
                attribute={attribute}
                value={choices.defaults[wdo]?.[key]}
                onChange={set}
              />
            )
          );
        })}
        {has("stranded") && (
          <Check
            label="Leave those that cannot move on their version"
            isChecked={choices.skipStranded}
            onChange={(skipStranded) => setChoices({ ...choices, skipStranded })}
          />
        )}
        {has("dropped") && (
          <Check
            label="Drop the values that have no place, for good"
            isChecked={choices.dropData}
            onChange={(dropData) => setChoices({ ...choices, dropData })}
          />
        )}
      </fieldset>
      <section className="stack tight" aria-label="Dry run">
        {problems.map((problem) => (
          <p key={problem.message} className={`notice ${problem.blocking ? "error" : "warning"}`}>
            {count(problem.instances, "instance")}: {withoutRemedy(problem)}
          </p>
        ))}
        <ErrorNotice error={moving.error ?? dryRun.error} />
        {isChecked && !moving.isPending ? (
          <p role="status">A dry run finds that {count(dryRun.data.migrated, "instance")} can move.</p>
        ) : (
          !dryRun.error && (
            <p className="row">
              <progress aria-label="Progress" max={total} value={progress?.done ?? 0} />{" "}
              {progress?.phase === "move" ? "Moving" : "Checking"} {count(total, "instance")}…
            </p>
          )
        )}
      </section>
      <div className="row end">
        <button type="button" onClick={onClose}>
          {moving.isPending ? "Stop" : "Cancel"}
        </button>
        <button
          className="primary"
          disabled={
            !isChecked || moving.isPending || dryRun.data.migrated === 0 || problems.some(({ blocking }) => blocking)
          }
        >
          Migrate
        </button>
      </div>
    </form>
  );
}

export function MigrateDialog(props: MigrateProps): ReactNode {
  return (
    <Dialog title={`Move running instances to version ${props.to}`} onClose={props.onClose}>
      <Loaded query={useDefinition(props.name, props.to)}>{(target) => <Form {...props} target={target} />}</Loaded>
    </Dialog>
  );
}

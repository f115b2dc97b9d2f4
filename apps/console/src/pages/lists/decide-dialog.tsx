import type { HistoryEntry, Instance, ListedInstance, Page } from "@actiontable/engine";
import { useMutation, useQueries } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { type ApiError, call, definitionQuery, ONCE } from "../../api.ts";
import { Field } from "../../parts/data-fields.tsx";
import { Dialog } from "../../parts/layout.tsx";
import { describeLatest, inPlainWords } from "../../parts/plain-words.ts";
import { commandLabel, count, titleOf } from "../../parts/values.tsx";
import { newKey } from "../../sending.ts";
import { useUnsaved } from "../../unsaved.ts";
import { KeyFacts } from "./instance-table.tsx";

/** What came of one item. One that is `unsure` may have gone through, and can only be sent again as it was. */
interface Result {
  kind: "done" | "refused" | "unsure";
  text: string;
  body?: object;
}

const TONES = { done: "", refused: "danger-text", unsure: "danger-text" };
const AT_ONCE = 4;

/** `items` are as the user saw them. One that has changed since is not decided. */
export function DecideDialog({ items, onClose }: { items: ListedInstance[]; onClose(): void }): ReactNode {
  const [key] = useState(newKey);
  const [choices, setChoices] = useState<Record<string, string | undefined>>({});
  const [results, setResults] = useState<Record<string, Result | undefined>>({});
  const [comment = "", setComment] = useUnsaved<string>("comment on several");
  const definitions = useQueries({
    queries: items.map(({ definition, version }) => definitionQuery(definition, version)),
  });
  const offers = useQueries({
    queries: items.map(({ id }) => ({
      queryKey: ["offered", key, id],
      queryFn: () => call<string[]>(`/instances/${id}/available`),
      ...ONCE,
    })),
  });

  async function decide({ id, revision }: ListedInstance, at: number): Promise<Result> {
    const definition = definitions[at]?.data;
    const body = results[id]?.body ?? { command: choices[id], comment: comment.trim() || undefined };
    try {
      const { state } = await call<Instance>(`/instances/${id}?omitLarge=true`, {
        method: "PATCH",
        body,
        headers: { "if-match": `"${revision}"`, "idempotency-key": key },
      });
      return { kind: "done", text: `${commandLabel(definition, choices[id] as string)}: done. It is in ${state}.` };
    } catch (thrown) {
      const error = thrown as ApiError;
      if (error.isPassing)
        return {
          kind: "unsure",
          body,
          text: `${error.message} It may have gone through. Send it again: it will not happen twice.`,
        };
      const history =
        error.status === 412
          ? await call<Page<HistoryEntry>>(`/instances/${id}/history?newestFirst=true&limit=20`).catch(() => undefined)
          : undefined;
      const latest = history && definition && describeLatest(definition, history.items);
      return { kind: "refused", text: `Not applied. ${latest ?? inPlainWords(error)}` };
    }
  }
  const due = [...items.entries()].filter(([, { id }]) => choices[id] && (results[id]?.kind ?? "unsure") === "unsure");
  const sending = useMutation({
    async mutationFn() {
      const queue = due.values();
      async function work(): Promise<void> {
        for (const [at, item] of queue) {
          const result = await decide(item, at);
          setResults((earlier) => ({ ...earlier, [item.id]: result }));
        }
      }
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    },
  });
  const hasSent = Object.keys(results).length > 0;
  const close = (): void => (hasSent && due.length === 0 && setComment(undefined), onClose());

  const offered = new Map(
    offers.flatMap(({ data = [] }, at) =>
      data.map((command) => [command, commandLabel(definitions[at]?.data, command)] as const),
    ),
  );
  function chooseForAll(command: string): void {
    const fitting = items.filter(({ id }, at) => !results[id] && offers[at]?.data?.includes(command));
    setChoices({ ...choices, ...Object.fromEntries(fitting.map(({ id }) => [id, command])) });
  }
  return (
    <Dialog title={`Decide on ${count(items.length, "item")}`} isBusy={sending.isPending} onClose={close}>
      <form onSubmit={(event) => (event.preventDefault(), sending.mutate())}>
        <fieldset disabled={sending.isPending}>
          <div className="row">
            {[...offered].map(([command, label]) => (
              <button key={command} type="button" onClick={() => chooseForAll(command)}>
                All: {label}
              </button>
            ))}
          </div>
          {items.map((item, at) => {
            const [result, offer] = [results[item.id], offers[at]];
            const note =
              result?.text ??
              offer?.error?.message ??
              (offer?.data?.length === 0 ? "It cannot be decided from here. Open it to see why." : undefined);
            return (
              <div key={item.id} className="row mapping">
                <span className="grow">
                  <strong>{titleOf(item)}</strong>
                  <KeyFacts instance={item} />
                  <small role="status" className={result && TONES[result.kind]}>
                    {note}
                  </small>
                </span>
                <select
                  aria-label={titleOf(item)}
                  disabled={Boolean(result)}
                  value={choices[item.id] ?? ""}
                  onChange={({ target }) => setChoices({ ...choices, [item.id]: target.value })}
                >
                  <option value="">Leave it</option>
                  {offer?.data?.map((command) => (
                    <option key={command} value={command}>
                      {commandLabel(definitions[at]?.data, command)}
                    </option>
                  ))}
                </select>
              </div>
            );
          })}
          <Field
            label="Comment, for each"
            attribute={{ type: "STRING" }}
            value={comment}
            onChange={(text) => setComment(text as string)}
          />
          <div className="row end">
            <button type="button" onClick={close}>
              {hasSent ? "Done" : "Cancel"}
            </button>
            <button className="primary" disabled={due.length === 0}>
              {sending.isPending ? "Sending…" : `Send ${count(due.length, "decision")}`}
            </button>
          </div>
        </fieldset>
      </form>
    </Dialog>
  );
}

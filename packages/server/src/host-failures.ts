import type { BackgroundWork, Explanation, HistoryEntry } from "@actiontable/engine";
import { describePlace, type Failure } from "@actiontable/schema";
interface Reader {
  operator?: boolean | undefined;
}

// What the host's own code throws may name its machines, queries or passwords. Only operators get that text.

const IN_PLACE_OF_CAUSE: Partial<Record<Failure["code"], string>> = {
  PLUGIN_ERROR: "A plugin failed. An operator can see why.",
  STORE_ERROR: "The database failed. An operator can see why.",
};

export function failureFor<Given extends Failure>({ operator }: Reader, failure: Given): Given {
  const message = operator ? undefined : IN_PLACE_OF_CAUSE[failure.code];
  return message ? { ...failure, message: describePlace(failure) + message } : failure;
}

export function entryFor(caller: Reader, entry: HistoryEntry): HistoryEntry {
  if (entry.result?.error)
    entry = { ...entry, result: { ...entry.result, error: failureFor(caller, entry.result.error) } };
  if (!entry.error) return entry;
  const compensations = entry.compensations.map(({ row, failure }) => ({
    row,
    ...(failure && { failure: failureFor(caller, failure) }),
  }));
  return { ...entry, error: failureFor(caller, entry.error), compensations };
}

export function explanationFor(caller: Reader, explanation: Explanation): Explanation {
  if (!explanation.error) return explanation;
  const error = failureFor(caller, explanation.error);
  const rows = explanation.rows.map((row) => (row.verdict === "failed" ? { ...row, reason: error.message } : row));
  return { ...explanation, error, rows };
}

export function workFor({ operator }: Reader, work: BackgroundWork): BackgroundWork {
  return operator || work.error === null ? work : { ...work, error: "It failed. An operator can see why." };
}

import { randomUUID } from "node:crypto";
import type { CodeColumn, Definition, ParsedRow } from "@actiontable/schema";
import { Calendar } from "../calendar.ts";
import { limitsSchema } from "../limits.ts";
import { declarationsOf, type PlainContext, plainInput } from "../plain-row.ts";
import { Draft } from "../transition/draft.ts";
import type { Access, Data, ErrandResult, Message, Question, Vote } from "../transition/types.ts";
import { wdoTypesOf } from "../transition/wdo-types.ts";
import { type Directory, PluginSession, type SessionOf } from "./plugin-session.ts";

export interface TestSessionOptions extends PlainContext {
  /** Default: `Action`. With `Condition`, the session refuses changes, as it does in a real condition. */
  column?: CodeColumn;
  stateFrom?: string;
  stateTo?: string;
  directory?: Directory;
  tenant?: string;
  signal?: AbortSignal;
  idempotencyKey?: string;
  comment?: string;
  timer?: string;
  decision?: "approve" | "reject";
  votes?: (Pick<Vote, "user" | "command"> & { comment?: string; at?: Date })[];
  /** `results` is by default this one alone. */
  result?: Partial<ErrandResult> & { from: string };
  results?: (Partial<ErrandResult> & { from: string })[];
  pending?: number;
  /** For timers that count business days. */
  calendar?: Definition["calendar"];
}

export interface TestSession<D extends Definition> {
  session: SessionOf<D>;
  /** What has been done to the session so far, as plain data. */
  result(): {
    data: Data;
    notes: string[];
    messages: Message[];
    access: Access;
    deleted: boolean;
    /** `dueAt` is null for one that was cleared. */
    timers: { name: string; dueAt: Date | null; keep: boolean }[];
    question: Question | null;
    calls: { progId: string; input: unknown; detach: boolean }[];
    children: { definition: string; data: unknown }[];
  };
}

const wholeResult = (given: NonNullable<TestSessionOptions["result"]>): ErrandResult => ({
  value: null,
  error: null,
  state: null,
  ...given,
});

/** The real session, with the real checks, for testing a plugin without an engine or a sandbox. */
export function createTestSession<D extends Definition = Definition>(options: TestSessionOptions = {}): TestSession<D> {
  const { column = "Action", stateFrom = "Before", stateTo = "After", directory, tenant = null } = options;
  const { signal = new AbortController().signal, idempotencyKey = randomUUID() } = options;
  const wdos = wdoTypesOf(declarationsOf(options));
  const { comment, timer, decision, votes, result, results, pending } = options;
  const input = { ...plainInput(wdos, options, stateFrom), comment };
  input.waiting = {
    timer,
    decision,
    pending,
    votes: votes?.map((vote) => ({ comment: null, ...vote, at: vote.at?.getTime() ?? input.now })),
    result: result && wholeResult(result),
    earlierResults: results?.slice(0, result && -1).map(wholeResult),
  };
  const draft = new Draft({ wdos }, input, limitsSchema.parse({}));
  draft.begin({ row: {} as ParsedRow, column, stateTo });
  const calendar = new Calendar(options.calendar);
  return {
    session: new PluginSession(draft, { signal, idempotencyKey, directory, tenant }) as SessionOf<D>,
    result() {
      draft.settle();
      const {
        data,
        notes = [],
        messages,
        compensationMessages,
        timers = [],
        question = null,
        errands = [],
      } = draft.effects(false);
      const { access, deleted } = draft;
      const { call = [], child = [] } = Object.groupBy(errands, ({ kind }) => kind);
      return structuredClone({
        data: { ...input.data, ...data },
        notes,
        messages: messages ?? compensationMessages ?? [],
        access,
        deleted,
        timers: timers.map(({ name, when, keep }) => ({
          name,
          dueAt: when === null ? null : new Date(typeof when === "number" ? when : calendar.after(input.now, when)),
          keep,
        })),
        question,
        calls: call.map(({ name, input: json, detach }) => ({ progId: name, input: JSON.parse(json), detach })),
        children: child.map(({ name, input: json }) => ({ definition: name, data: JSON.parse(json) })),
      });
    },
  };
}

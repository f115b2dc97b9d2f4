import { randomUUID } from "node:crypto";
import type { CodeColumn, Definition, ParsedRow } from "@actiontable/schema";
import { limitsSchema } from "../limits.ts";
import { declarationsOf, type PlainContext, plainInput } from "../plain-row.ts";
import { Draft } from "../transition/draft.ts";
import type { Access, Data, Message } from "../transition/types.ts";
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
}

export interface TestSession<D extends Definition> {
  session: SessionOf<D>;
  /** What has been done to the session so far, as plain data. */
  result(): { data: Data; notes: string[]; messages: Message[]; access: Access; deleted: boolean };
}

/** The real session, with the real checks, for testing a plugin without an engine or a sandbox. */
export function createTestSession<D extends Definition = Definition>(options: TestSessionOptions = {}): TestSession<D> {
  const { column = "Action", stateFrom = "Before", stateTo = "After", directory, tenant = null } = options;
  const { signal = new AbortController().signal, idempotencyKey = randomUUID() } = options;
  const wdos = wdoTypesOf(declarationsOf(options));
  const draft = new Draft(wdos, plainInput(wdos, options, stateFrom), limitsSchema.parse({}));
  draft.begin({ row: {} as ParsedRow, column, stateTo, intervalMs: 0 });
  return {
    session: new PluginSession(draft, { signal, idempotencyKey, directory, tenant }) as SessionOf<D>,
    result() {
      draft.settle();
      const { data, notes = [], messages, compensationMessages } = draft.effects(false);
      const { input, access, deleted } = draft;
      return structuredClone({
        data: { ...input.data, ...data },
        notes,
        messages: messages ?? compensationMessages ?? [],
        access,
        deleted,
      });
    },
  };
}

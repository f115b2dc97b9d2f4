import { ActionTableError, type ListOptions, requestSchemas } from "@actiontable/engine";
import { closedObject } from "@actiontable/schema";
import * as z from "zod";
import { readerOf } from "../caller.ts";
import { etagOf, isUnchanged, revisionsAllowed, withEtag } from "../etags.ts";
import { entryFor, explanationFor, workFor } from "../host-failures.ts";
import { type Call, flag, pageQuery, route, type Route, wholeNumber } from "../route.ts";
import * as shapes from "../shapes.ts";

const ifMatch = {
  "If-Match": z.string().optional().describe("The ETag that was read. A stale one is refused with 412."),
};
const idempotencyKey = {
  "Idempotency-Key": z.string().optional().describe("A repeat does nothing, and gets the instance as it is then."),
};
const ifNoneMatch = { "If-None-Match": z.string().optional().describe("The ETag that was read.") };
const etag = { ETag: z.string().describe("It changes with the body, and begins with the revision.") };
const answerQuery = closedObject({ omitLarge: flag.describe("Leave out the WDOs of more than 35,100 characters.") });
const data = z.record(z.string(), z.unknown()).optional();

const comment = z.string().optional().describe("For the history and session.comment. It is not data.");

const whereText = z.string().transform((text, context) => {
  try {
    return JSON.parse(text) as ListOptions["where"];
  } catch {
    context.addIssue('Write it as JSON, like {"Order.total":{"gt":5000}}.');
    return z.NEVER;
  }
});

/** No instance is at revision 0. So where no tag fits, the engine still checks access and keys before it refuses. */
async function expectedRevisionOf({
  engine,
  caller,
  key,
  headers,
}: Call<unknown, unknown>): Promise<number | undefined> {
  const current = headers.has("if-none-match") && (await engine.get(key, readerOf(caller)));
  if (current && isUnchanged(headers, etagOf(current, JSON.stringify(current)))) return 0;
  const allowed = revisionsAllowed(headers, key);
  if (!allowed || allowed.length <= 1) return allowed && (allowed[0] ?? 0);
  const { revision } = await engine.get(key, { ...readerOf(caller), omitLarge: true });
  return allowed.includes(revision) ? revision : allowed[0];
}

const keyOf = (headers: Headers): string | undefined => headers.get("idempotency-key")?.replace(/^"(.*)"$/, "$1");

export const instanceRoutes: Route[] = [
  route({
    method: "post",
    path: "/instances",
    operationId: "createInstance",
    summary: "Start an instance on a definition's latest version",
    query: answerQuery,
    body: closedObject({ definition: z.string(), reference: z.string().optional(), data, comment }),
    headers: z.object(idempotencyKey),
    statuses: { 201: "Created" },
    answerHeaders: z.object({ ...etag, Location: z.string() }),
    answer: shapes.instance,
    async handle({ engine, caller: { user }, query, body, headers }) {
      const created = await engine.create(body.definition, {
        ...query,
        user,
        data: body.data,
        comment: body.comment,
        reference: body.reference,
        idempotencyKey: keyOf(headers),
      });
      return withEtag(created, 201, { location: `instances/${created.id}` });
    },
  }),
  route({
    method: "get",
    path: "/instances",
    operationId: "listInstances",
    summary: "List the instances that you may read, newest first",
    query: closedObject({
      definition: z.string().optional(),
      version: wholeNumber,
      state: z
        .union([z.string(), z.array(z.string())])
        .optional()
        .describe("May be repeated."),
      where: whereText
        .optional()
        .describe('JSON, by indexed attributes: {"Order.supplier":"Acme","Order.total":{"gt":5000}}.'),
      orderBy: z.string().optional().describe("An indexed attribute, with - before it for the highest first."),
      search: z.string().optional().describe("Words, or their beginnings, of the title and the reference."),
      completed: flag,
      actionable: flag.describe("Only those that you have a command for."),
      asked: flag.describe("Only those that await your vote."),
      parent: z.string().optional().describe("Only the children of this instance."),
      withData: flag,
      ...pageQuery.shape,
    }),
    answer: shapes.pageOf(shapes.listed).extend({
      unindexed: z
        .array(z.object({ definition: z.string(), version: z.int() }))
        .optional()
        .describe("The versions whose instances were passed over, since they do not index the attribute."),
    }),
    handle: ({ engine, caller, query }) =>
      engine.list({ ...query, ...(query.actionable || query.asked ? { user: caller.user } : readerOf(caller)) }),
  }),
  route({
    method: "get",
    path: "/instances/:id",
    operationId: "getInstance",
    summary: "Read an instance",
    query: answerQuery,
    headers: z.object(ifNoneMatch),
    statuses: { 200: "Success", 304: "It has not changed" },
    answerHeaders: z.object(etag),
    answer: shapes.instance,
    async handle({ engine, caller, key, query, headers }) {
      const instance = await engine.get(key, { ...query, ...readerOf(caller) });
      const tag = headers.has("if-none-match") && etagOf(instance, JSON.stringify(instance));
      return tag && isUnchanged(headers, tag)
        ? new Response(null, { status: 304, headers: { etag: tag } })
        : withEtag(instance);
    },
  }),
  route({
    method: "patch",
    path: "/instances/:id",
    operationId: "changeInstance",
    summary: "Send a command or a plain edit",
    query: answerQuery,
    body: closedObject({ command: z.string().optional(), data, comment }),
    headers: z.object({ ...ifMatch, ...idempotencyKey }),
    answerHeaders: z.object(etag),
    answer: shapes.instance,
    async handle(call) {
      const { engine, caller, key, query, body, headers } = call;
      const expectedRevision = await expectedRevisionOf(call);
      return withEtag(
        await engine.change(key, {
          ...query,
          ...body,
          user: caller.user,
          expectedRevision,
          idempotencyKey: keyOf(headers),
        }),
      );
    },
  }),
  route({
    method: "delete",
    path: "/instances/:id",
    operationId: "deleteInstance",
    summary: "Delete an instance, if a row allows it",
    query: closedObject({ comment }),
    headers: z.object({ ...ifMatch, ...idempotencyKey }),
    answer: shapes.instance,
    handle: async (call) =>
      call.engine.delete(call.key, {
        ...call.query,
        user: call.caller.user,
        expectedRevision: await expectedRevisionOf(call),
        idempotencyKey: keyOf(call.headers),
      }),
  }),
  route({
    method: "get",
    path: "/instances/:id/history",
    operationId: "getHistory",
    summary: "Every transition and failure",
    query: closedObject({ ...pageQuery.shape, newestFirst: flag }),
    answer: shapes.pageOf(shapes.historyEntry),
    async handle({ engine, caller, key, query }) {
      const { items, next } = await engine.history(key, { ...query, ...readerOf(caller) });
      return { items: items.map((entry) => entryFor(caller, entry)), next };
    },
  }),
  route({
    method: "get",
    path: "/instances/:id/work",
    operationId: "getWork",
    summary: "Its timers, calls, unsent messages and compensations",
    query: pageQuery,
    answer: shapes.pageOf(shapes.backgroundWork),
    async handle({ engine, caller, key, query }) {
      const { items, next } = await engine.workOf(key, { ...query, ...readerOf(caller) });
      return { items: items.map((work) => workFor(caller, work)), next };
    },
  }),
  route({
    method: "get",
    path: "/instances/:id/available",
    operationId: "getAvailable",
    summary: "The commands that would go through now",
    answer: z.array(z.string()),
    handle: ({ engine, caller, key }) => engine.available(key, caller.user),
  }),
  route({
    method: "post",
    path: "/instances/:id/explain",
    operationId: "explain",
    summary: "Each row that an event would try, and why it would or would not be taken",
    body: requestSchemas.explain.omit({ user: true }),
    answer: shapes.explanation,
    handle: async ({ engine, caller, key, body }) =>
      explanationFor(caller, await engine.explain(key, { ...body, user: caller.user })),
  }),
  route({
    method: "get",
    path: "/instances/:id/records",
    operationId: "getRecords",
    summary: "Each WDO's data record and overflow records",
    answer: z.array(z.object({ name: z.string(), pieces: z.array(z.string()) })),
    handle: ({ engine, caller, key }) => engine.records(key, readerOf(caller)),
  }),
  route({
    method: "post",
    path: "/replies",
    operationId: "receiveReply",
    summary: "Hand in the reply to a tracked message. Its token tells who replies",
    body: requestSchemas.reply,
    answer: z.object({
      accepted: z.boolean(),
      reason: z.enum(["automatic", "bad-token", "wrong-sender", "stale", "no-vote"]).optional(),
    }),
    async handle({ engine, caller, body }) {
      // Whoever hands in a reply need not be someone who may read its instance.
      const result = await engine.receive({ ...body, token: body.token }).catch((error: unknown) => {
        if (caller.operator || !(error instanceof ActionTableError) || error.code === "STORE_ERROR") throw error;
        throw new ActionTableError(error.code, "The reply was not taken. An operator can see why.", { cause: error });
      });
      return result.accepted ? { accepted: true } : result;
    },
  }),
];

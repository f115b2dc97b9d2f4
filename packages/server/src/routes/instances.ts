import { ActionTableError, type Instance, requestSchemas } from "@actiontable/engine";
import { closedObject } from "@actiontable/schema";
import * as z from "zod";
import { readerOf } from "../caller.ts";
import { entryFor, explanationFor } from "../host-failures.ts";
import { HttpProblem } from "../problems.ts";
import { flag, json, pageQuery, route, type Route, wholeNumber } from "../route.ts";
import * as shapes from "../shapes.ts";

const ifMatch = {
  "If-Match": z.string().optional().describe("The ETag that was read. A stale one is refused with 412."),
};
const idempotencyKey = {
  "Idempotency-Key": z.string().optional().describe("A repeat gets the first answer, and does nothing."),
};
const ifNoneMatch = { "If-None-Match": z.string().optional().describe("The ETag that was read.") };
const etag = { ETag: z.string().describe("The instance's revision.") };
const data = z.record(z.string(), z.unknown()).optional();

const etagOf = ({ revision }: Instance): string => `"${revision}"`;

function withEtag(instance: Instance, status?: number, headers?: Record<string, string>): Response {
  return json(instance, status, { etag: etagOf(instance), ...headers });
}

/** Proxies that compress make an ETag weak, and it still names the revision. */
function expectedRevisionOf(headers: Headers): number | undefined {
  const value = headers.get("if-match") ?? "*";
  if (value === "*") return undefined;
  const revision = /^(?:W\/)?"?(\d{1,9})"?$/.exec(value)?.[1];
  if (revision === undefined)
    throw new HttpProblem(400, "INVALID_DATA", 'If-Match takes one ETag of this instance, like "3".');
  return Number(revision);
}

const keyOf = (headers: Headers): string | undefined => headers.get("idempotency-key")?.replace(/^"(.*)"$/, "$1");

export const instanceRoutes: Route[] = [
  route({
    method: "post",
    path: "/instances",
    operationId: "createInstance",
    summary: "Start an instance on a definition's latest version",
    body: closedObject({ definition: z.string(), data }),
    headers: z.object(idempotencyKey),
    statuses: { 201: "Created" },
    answerHeaders: z.object({ ...etag, Location: z.string() }),
    answer: shapes.instance,
    async handle({ engine, caller: { user }, body, headers }) {
      const created = await engine.create(body.definition, { user, data: body.data, idempotencyKey: keyOf(headers) });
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
      state: z.string().optional(),
      completed: flag,
      actionable: flag.describe("Only those that you have a command for."),
      withData: flag,
      ...pageQuery.shape,
    }),
    answer: shapes.pageOf(shapes.listed),
    handle: ({ engine, caller, query }) =>
      engine.list({ ...query, ...(query.actionable ? { user: caller.user } : readerOf(caller)) }),
  }),
  route({
    method: "get",
    path: "/instances/:id",
    operationId: "getInstance",
    summary: "Read an instance. Its ETag is its revision",
    headers: z.object(ifNoneMatch),
    statuses: { 200: "Success", 304: "It is still at that revision" },
    answerHeaders: z.object(etag),
    answer: shapes.instance,
    async handle({ engine, caller, key, headers }) {
      const instance = await engine.get(key, readerOf(caller));
      return headers.get("if-none-match")?.includes(etagOf(instance))
        ? new Response(null, { status: 304, headers: { etag: etagOf(instance) } })
        : withEtag(instance);
    },
  }),
  route({
    method: "patch",
    path: "/instances/:id",
    operationId: "changeInstance",
    summary: "Send a command or a plain edit",
    body: closedObject({ command: z.string().optional(), data }),
    headers: z.object({ ...ifMatch, ...idempotencyKey }),
    answerHeaders: z.object(etag),
    answer: shapes.instance,
    handle: async ({ engine, caller: { user }, key, body: { command, data: changes }, headers }) =>
      withEtag(
        await engine.change(key, {
          user,
          command,
          data: changes,
          expectedRevision: expectedRevisionOf(headers),
          idempotencyKey: keyOf(headers),
        }),
      ),
  }),
  route({
    method: "delete",
    path: "/instances/:id",
    operationId: "deleteInstance",
    summary: "Delete an instance, if a row allows it",
    headers: z.object(ifMatch),
    answer: shapes.instance,
    handle: ({ engine, caller: { user }, key, headers }) =>
      engine.delete(key, { user, expectedRevision: expectedRevisionOf(headers) }),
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
    summary: "Hand in the reply to a tracked message. Its token alone tells who replies",
    body: requestSchemas.reply,
    answer: z.object({ accepted: z.boolean(), reason: z.enum(["automatic", "bad-token"]).optional() }),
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

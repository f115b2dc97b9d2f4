import { type Instance, requestSchemas } from "@actiontable/engine";
import { closedObject } from "@actiontable/schema";
import * as z from "zod";
import { readerOf } from "../caller.ts";
import { HttpProblem } from "../problems.ts";
import { flag, json, pageQuery, route, type Route, wholeNumber } from "../route.ts";
import * as shapes from "../shapes.ts";

const ifMatch = {
  "If-Match": z.string().optional().describe("The ETag that was read. A stale one is refused with 412."),
};
const idempotencyKey = {
  "Idempotency-Key": z.string().optional().describe("A repeat gets the first answer, and does nothing."),
};
const data = z.record(z.string(), z.unknown()).optional();

function withEtag(instance: Instance, status?: number, headers?: Record<string, string>): Response {
  return json(instance, status, { etag: `"${instance.revision}"`, ...headers });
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
    status: 201,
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
    answer: shapes.instance,
    async handle({ engine, caller, key, headers }) {
      const instance = await engine.get(key, readerOf(caller));
      const etag = `"${instance.revision}"`;
      return headers.get("if-none-match")?.includes(etag)
        ? new Response(null, { status: 304, headers: { etag } })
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
    handle: ({ engine, caller, key, query }) => engine.history(key, { ...query, ...readerOf(caller) }),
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
    handle: ({ engine, caller: { user }, key, body }) => engine.explain(key, { ...body, user }),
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
    async handle({ engine, body }) {
      // Whoever hands in a reply need not be someone who may read its instance.
      const result = await engine.receive({ ...body, token: body.token });
      return result.accepted ? { accepted: true } : result;
    },
  }),
];

import { type PurgeOptions, requestSchemas } from "@actiontable/engine";
import { closedObject } from "@actiontable/schema";
import * as z from "zod";
import { pageQuery, route, type Route } from "../route.ts";
import * as shapes from "../shapes.ts";

export const operationRoutes: Route[] = [
  route({
    method: "get",
    path: "/me",
    operationId: "getCaller",
    summary: "Who the server takes you for",
    answer: shapes.caller,
    handle: async ({ caller: { user, tenant, operator = false } }) => ({
      tenant: tenant ?? undefined,
      user: { ...user, roles: user.roles ?? [] },
      operator,
    }),
  }),
  route({
    method: "get",
    path: "/parked",
    operationId: "listParked",
    summary: "The background work that has used up its attempts",
    needsOperator: true,
    query: pageQuery,
    answer: shapes.pageOf(shapes.parkedWork),
    handle: ({ engine, query }) => engine.parked(query),
  }),
  route({
    method: "get",
    path: "/failing",
    operationId: "listFailing",
    summary: "The background work whose last attempt failed, parked or not",
    needsOperator: true,
    query: pageQuery,
    answer: shapes.pageOf(shapes.backgroundWork),
    handle: ({ engine, query }) => engine.failing(query),
  }),
  route({
    method: "post",
    path: "/parked/:id/retry",
    operationId: "retry",
    summary: "Make an instance's parked work due again",
    needsOperator: true,
    body: closedObject({
      work: z.string().optional().describe("The id of one piece of failing work, to retry that alone."),
    }),
    answer: z.object({ timers: z.int(), messages: z.int(), compensations: z.int(), calls: z.int() }),
    handle: ({ engine, caller: { user }, key, body }) => engine.retry(key, { ...body, user }),
  }),
  route({
    method: "post",
    path: "/instances/:id/move",
    operationId: "moveInstance",
    summary: "Put an instance into a state, without the rows",
    needsOperator: true,
    body: requestSchemas.move.omit({ user: true }),
    answer: shapes.instance,
    isIdempotent: false,
    handle: ({ engine, caller: { user }, key, body }) => engine.move(key, { ...body, user }),
  }),
  route({
    method: "post",
    path: "/instances/:id/cancel",
    operationId: "cancelInstance",
    summary: "Complete an instance where it is",
    needsOperator: true,
    body: requestSchemas.cancel.omit({ user: true }),
    answer: shapes.instance,
    handle: ({ engine, caller: { user }, key, body }) => engine.cancel(key, { ...body, user }),
  }),
  route({
    method: "post",
    path: "/purge",
    operationId: "purge",
    summary: "Remove one instance, one owner's, or those that ended long ago",
    needsOperator: true,
    query: closedObject({
      reason: z.string().max(1000).optional().describe("For the server's log, since the history goes."),
    }),
    body: requestSchemas.purge,
    answer: z.object({ purged: z.int() }),
    async handle({ engine, caller: { user, tenant }, query: { reason }, body, onPurge }) {
      const purged = await engine.purge(body as PurgeOptions);
      if (reason !== undefined)
        onPurge({ tenant: tenant ?? null, user: user.id, id: (body as { id?: string }).id, purged, reason });
      return { purged };
    },
  }),
];

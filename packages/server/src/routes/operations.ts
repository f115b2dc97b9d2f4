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
    method: "post",
    path: "/parked/:id/retry",
    operationId: "retry",
    summary: "Make an instance's parked work due again",
    needsOperator: true,
    body: closedObject({}),
    answer: z.object({ timers: z.int(), messages: z.int(), compensations: z.int(), calls: z.int() }),
    handle: ({ engine, caller: { user }, key }) => engine.retry(key, { user }),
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
    body: requestSchemas.purge,
    answer: z.object({ purged: z.int() }),
    handle: async ({ engine, body }) => ({ purged: await engine.purge(body as PurgeOptions) }),
  }),
];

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
    handle: async ({ caller: { user, operator = false } }) => ({
      user: { id: user.id, roles: user.roles ?? [] },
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
    answer: z.object({ timers: z.int(), messages: z.int(), compensations: z.int() }),
    handle: ({ engine, caller: { user }, key }) => engine.retry(key, { user }),
  }),
];

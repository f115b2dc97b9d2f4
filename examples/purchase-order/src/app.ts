import { ActionTableError, type Engine } from "@actiontable/engine";
import express, { type ErrorRequestHandler, type Express } from "express";
import type { Orders } from "./orders.ts";
import { findUser } from "./people.ts";

const STATUSES: Record<string, number> = {
  INVALID_DATA: 422,
  ACCESS_DENIED: 403,
  NOT_FOUND: 404,
  CDOWF_NO_CONDS_MATCHED: 409,
};

const refuse: ErrorRequestHandler = (error, _request, response, next) => {
  const status = error instanceof ActionTableError ? STATUSES[error.code] : undefined;
  return status ? response.status(status).json({ code: error.code, message: error.message }) : next(error);
};

export function createApp(engine: Engine, orders: Orders): Express {
  return (
    express()
      .use(express.json())
      // A real application knows its user from a session, and never from a header that anyone can set.
      .use((request, response, next) => {
        response.locals.user = findUser(request.get("x-user"));
        return response.locals.user
          ? next()
          : response.status(401).json({ message: "Name a user in the header x-user." });
      })
      .post("/orders", async ({ body }, response) =>
        response.status(201).json(await orders.place(response.locals.user, body ?? {})),
      )
      .get("/orders/:number", async ({ params }, response) => {
        const order = await engine.find("purchase-order", params.number, { user: response.locals.user });
        return order ? response.json(order) : response.status(404).json({ message: "There is no such order." });
      })
      .get("/inbox", async (_request, response) =>
        response.json((await engine.list({ user: response.locals.user, asked: true })).items),
      )
      .post("/tasks/:id/:command", async ({ params: { id, command }, body }, response) =>
        response.json(await engine.change(id, { user: response.locals.user, command, comment: body?.comment })),
      )
      .use(refuse)
  );
}

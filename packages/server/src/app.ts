import { ActionTableError, type CheckOptions, type Engine } from "@actiontable/engine";
import { parseOrThrow } from "@actiontable/schema";
import { type Context, Hono, type HonoRequest } from "hono";
import * as z from "zod";
import { Admission, limitsSchema, type ServerLimits } from "./admission.ts";
import { type Authenticate, type Caller, identify } from "./caller.ts";
import { serveConsole } from "./console.ts";
import { HttpProblem, problemResponse, responseToError } from "./problems.ts";
import { json, type Purge, type Route } from "./route.ts";
import { changeRoutes } from "./routes/changes.ts";
import { definitionRoutes } from "./routes/definitions.ts";
import { eventsRoute } from "./routes/events.ts";
import { instanceRoutes } from "./routes/instances.ts";
import { operationRoutes } from "./routes/operations.ts";

export interface AppOptions extends CheckOptions {
  engine: Engine;
  /** The only source of identity and roles. */
  authenticate: Authenticate;
  limits?: Partial<ServerLimits> | undefined;
  /** False serves the API alone. `script` is the path of a module of the host's that the console's page loads. */
  console?: boolean | { script: string } | undefined;
  /** Abort it to shut down: event streams end, and the health check fails. */
  signal?: AbortSignal | undefined;
  /** Gets the errors whose cause is not told to clients. Default: standard error. */
  onError?: ((error: unknown) => void) | undefined;
  /** A purge leaves no history, so this gets who did it and why. Default: a line of JSON on standard error. */
  onPurge?: ((purge: Purge) => void) | undefined;
}

/** A repeated parameter stays a list, which few routes take. */
function queryOf(request: HonoRequest): object {
  const entries = Object.entries(request.queries());
  return Object.fromEntries(entries.map(([name, values = []]) => [name, values.length === 1 ? values[0] : values]));
}

/** The API under `/api`, the console under `/console/`, and `/health`. */
export function createApp(options: AppOptions): Hono {
  const { engine, authenticate, allowPlugins, signal, console: pages = true, onError = console.error } = options;
  if (typeof authenticate !== "function") {
    throw new ActionTableError(
      "INVALID_SETUP",
      "createApp needs authenticate(request), which tells who sends a request. See jwtAuthenticator.",
    );
  }
  const limits = parseOrThrow(limitsSchema, options.limits ?? {}, "limits", "INVALID_SETUP");
  const admission = new Admission(limits);
  const deployOptions = { allowPlugins };
  const { onPurge = (purge: Purge) => console.error(`ActionTable purged: ${JSON.stringify(purge)}`) } = options;
  const routes = [
    ...definitionRoutes,
    ...changeRoutes,
    ...instanceRoutes,
    ...operationRoutes,
    eventsRoute(limits.streams, signal),
  ];
  let document: object | undefined;
  const describing: Route = {
    method: "get",
    path: "/openapi.json",
    operationId: "getOpenApi",
    summary: "This document",
    answer: z.unknown(),
    handle: async () => (document ??= (await import("./openapi.ts")).describeApi(routes)),
  };

  async function answer(route: Route, { req, env }: Context): Promise<Response> {
    let caller: Caller | undefined;
    const toProblem = (error: unknown): Response =>
      responseToError(error, {
        isOperator: caller?.operator === true,
        isOfInstance: route.path.includes(":id"),
        isIdempotent:
          route.isIdempotent ?? (!route.headers?.shape["Idempotency-Key"] || Boolean(req.header("idempotency-key"))),
        onError,
      });
    try {
      return await admission.admit(async (readJson) => {
        caller = await identify(authenticate, req.raw);
        if (route.needsOperator && !caller.operator)
          throw new HttpProblem(403, "ACCESS_DENIED", "This needs an operator.");
        const query = route.query && parseOrThrow(route.query, queryOf(req), "The query");
        const body = route.body && parseOrThrow(route.body, await readJson(req, env?.incoming), "The body");
        const key = req.param("id") ?? req.param("name") ?? "";
        const result = await route.handle({
          engine: caller.tenant ? engine.tenant(caller.tenant) : engine,
          caller,
          key,
          query,
          body,
          headers: req.raw.headers,
          deployOptions,
          request: req.raw,
          onPurge,
          toProblem,
        });
        return result instanceof Response ? result : json(result);
      });
    } catch (error) {
      return toProblem(error);
    }
  }

  const app = new Hono();
  for (const route of [...routes, describing])
    app.on(route.method.toUpperCase(), `/api${route.path}`, (context) => answer(route, context));
  for (const [path, siblings] of Map.groupBy([...routes, describing], (route) => route.path)) {
    const allow = siblings.map(({ method }) => method.toUpperCase()).join(", ");
    app.all(`/api${path}`, () => {
      const response = problemResponse(405, "METHOD_NOT_ALLOWED", `This path takes ${allow}.`);
      response.headers.set("allow", allow);
      return response;
    });
  }
  app.all("/api/*", () =>
    problemResponse(404, "NOT_FOUND", "There is no such operation. The API's openapi.json lists them."),
  );
  app.get("/health", async () => {
    const isUp = !signal?.aborted && (await engine.parked({ limit: 1 }).then(Boolean, () => false));
    return json({ status: isUp ? "up" : "down" }, isUp ? 200 : 503);
  });
  if (pages) serveConsole(app, pages === true ? undefined : pages.script);
  return app;
}

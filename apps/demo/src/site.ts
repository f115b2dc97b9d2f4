import { readFileSync } from "node:fs";
import type { Engine, OutgoingMessage, VirtualClock } from "@actiontable/engine";
import { type Caller, createApp } from "@actiontable/server";
import { Hono } from "hono";
import { parse } from "hono/utils/cookie";
import { clerk, director, finance, manager } from "./cast.ts";

const CALLERS: Record<string, Caller> = {
  Manager: { user: manager },
  Clerk: { user: clerk },
  Director: { user: director },
  "Second director": { user: { ...director, id: "second-director@example.com" } },
  Deputy: { user: { id: "deputy@example.com", actingFor: [manager] } },
  Finance: { user: finance },
  Legal: { user: { id: "legal@example.com", roles: ["Legal"] } },
  Purchasing: { user: { id: "purchasing@example.com", roles: ["Purchasing"] } },
  Mailroom: { user: { id: "mailroom@example.com", roles: ["Mailroom"] } },
  Operator: { user: { id: "operator@example.com" }, operator: true },
};

export type Letter = OutgoingMessage & { at: number };

/** Anyone who reaches the demo can be any of its users, so it answers only its own pages, on loopback. */
function isOwnRequest({ headers, method, url }: Request): boolean {
  const { hostname, origin } = new URL(url);
  const isVisit = method === "GET" && headers.get("sec-fetch-dest") === "document";
  const isOwnSite = ["same-origin", "none", null].includes(headers.get("sec-fetch-site"));
  return (
    ["127.0.0.1", "localhost"].includes(hostname) &&
    (headers.get("origin") ?? origin) === origin &&
    (isOwnSite || isVisit)
  );
}

function roleOf(request: Request): string {
  const { "demo-role": role = "" } = parse(request.headers.get("cookie") ?? "");
  return Object.hasOwn(CALLERS, role) ? role : "Manager";
}

/** The console, with a bar that switches roles, moves the clock and opens the mailbox. */
export function createSite(engine: Engine, clock: VirtualClock, mailbox: Letter[], signal: AbortSignal): Hono {
  const asset = (name: string, type: string): Response =>
    new Response(readFileSync(new URL(`../public/${name}`, import.meta.url)), { headers: { "content-type": type } });
  const authenticate = (request: Request): Caller | undefined => CALLERS[roleOf(request)];
  return new Hono()
    .use(async ({ req, text }, next) =>
      isOwnRequest(req.raw) ? next() : text("The demo answers only its own pages.", 403),
    )
    .use(async (context, next) => {
      await next();
      // The console counts ages and deadlines from the server's time.
      context.header("date", new Date(clock.now()).toUTCString());
    })
    .get("/demo/bar.js", () => asset("bar.js", "text/javascript"))
    .get("/demo/bar.css", () => asset("bar.css", "text/css"))
    .get("/demo/state", ({ req, json }) =>
      json({ role: roleOf(req.raw), roles: Object.keys(CALLERS), now: clock.now(), mailbox: mailbox.slice(-50) }),
    )
    .post("/demo/next-day", ({ json }) => clock.advance(86_400_000, engine).then(() => json({})))
    .route("/", createApp({ engine, authenticate, signal, allowPlugins: true, console: { script: "/demo/bar.js" } }));
}

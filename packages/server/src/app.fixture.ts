import { createEngine } from "@actiontable/engine";
import { Hono } from "hono";
import { onTestFinished } from "vitest";
import { createApp, listen } from "./index.ts";

export const CALLERS = {
  clerk: { user: { id: "clerk" } },
  manager: { user: { id: "manager", roles: ["Manager"] } },
  stranger: { user: { id: "stranger" } },
  deputy: { user: { id: "deputy", actingFor: [{ id: "manager", roles: ["Manager"] }] } },
  operator: { user: { id: "operator" }, operator: true },
};

export const definition = {
  name: "leave/1",
  roles: ["Manager"],
  commonScript: "const secret = 1",
  commands: { approve: {}, slow: {} },
  wdos: { Leave: { attributes: { days: { type: "INT32", requiredAtEnactment: true } } } },
  actionTable: [
    {
      EventType: "OnCreate",
      NewState: "Open",
      Condition: "true",
      Action: "session.sendMessage({ to: 'boss', track: true })",
    },
    {
      EventType: "OnChange",
      State: "Open",
      NewState: "Done",
      Condition: "session.command === 'approve'",
      TransitionACL: "Manager",
      Flags: "8",
    },
    {
      EventType: "OnChange",
      State: "Open",
      NewState: "Open",
      Condition: "session.command === 'slow'",
      Action: "Test.Wait",
      Flags: "1",
    },
    { EventType: "OnReceive", State: "Open", NewState: "Open", Condition: "true" },
    { EventType: "OnDelete", State: "Open", Condition: "true" },
  ],
};
export const DEFINITION = `/definitions/${encodeURIComponent(definition.name)}`;

export async function start({ middleware = (_context, next) => next(), ...options } = {}) {
  const [entered, gate, tokens] = [Promise.withResolvers(), Promise.withResolvers(), []];
  const fail = () => Promise.reject(new Error("password=hunter2"));
  const plugins = {
    "Test.Wait": { executeAction: () => (entered.resolve(), gate.promise) },
    "Test.Fail": { evaluateCondition: fail, executeAction: fail, compensatingAction: fail, run: fail },
  };
  const deliver = ({ token }) => (tokens.push(token), Promise.reject(new Error("no mail server")));
  const engine = await createEngine({
    database: ":memory:",
    plugins,
    deliver,
    delivery: false,
    retry: { attempts: 1 },
  });
  const shutdown = new AbortController();
  const authenticate = (request) => CALLERS[request.headers.get("x-user")];
  const server = await listen(
    new Hono()
      .use(middleware)
      .route("/flows", createApp({ engine, authenticate, allowPlugins: true, signal: shutdown.signal, ...options })),
  );
  const stop = () => (shutdown.abort(), server.close());
  onTestFinished(() => stop().then(() => engine.close()));
  const base = `${server.url}/flows`;
  const open = (user, line, body, headers) => {
    const [method, path] = line.split(" ");
    const payload = typeof body === "string" || body instanceof ReadableStream ? body : JSON.stringify(body);
    return fetch(`${base}/api${path}`, {
      method,
      body: payload,
      duplex: "half",
      headers: { "x-user": user, "content-type": "application/json", ...headers },
    });
  };
  async function send(...parameters) {
    const response = await open(...parameters);
    const text = await response.text();
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      text,
      body: /json/.test(response.headers.get("content-type")) ? JSON.parse(text) : text,
    };
  }
  await engine.deploy(definition, { allowPlugins: true });
  const create = (user = "clerk", headers) =>
    send(user, "POST /instances", { definition: definition.name, data: { Leave: { days: 2 } } }, headers);
  return { engine, base, open, send, create, stop, tokens, entered: entered.promise, release: gate.resolve };
}

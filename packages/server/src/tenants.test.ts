import { createEngine } from "@actiontable/engine";
import { SignJWT } from "jose";
import { expect, it, onTestFinished } from "vitest";
import { createApp, jwtAuthenticator } from "./index.ts";

const secret = "s".repeat(32);
const definition = {
  name: "order",
  title: "{Order.supplier}",
  wdos: {
    Order: { attributes: { supplier: { type: "STRING", indexed: true }, total: { type: "MONEY", indexed: true } } },
  },
  actionTable: [
    {
      EventType: "OnCreate",
      NewState: "Open",
      Condition: "true",
      Action: "session.sendMessage({ to: 'boss', track: true })",
    },
    { EventType: "OnChange", State: "Open", NewState: "Held", Condition: "true" },
    { EventType: "OnReceive", State: "Open", NewState: "Held", Condition: "true" },
    { EventType: "OnDelete", State: "Open", Condition: "true" },
  ],
};

async function start() {
  const tokens = [];
  const deliver = ({ token }) => (tokens.push(token), Promise.reject(new Error("No mail server.")));
  const engine = await createEngine({ database: ":memory:", deliver, delivery: false, retry: { attempts: 1 } });
  const shutdown = new AbortController();
  onTestFinished(() => (shutdown.abort(), engine.close()));
  const app = createApp({
    engine,
    authenticate: jwtAuthenticator({ secret, tenantClaim: "org.id" }),
    signal: shutdown.signal,
  });
  async function open(tenant, line, body, roles = ["actiontable:operator"]) {
    const token = await new SignJWT({ sub: "ann", roles, org: { id: tenant } })
      .setProtectedHeader({ alg: "HS256" })
      .setExpirationTime("1h")
      .sign(Buffer.from(secret));
    const [method, path] = line.split(" ");
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    return app.request(`/api${path}`, { method, headers, body: JSON.stringify(body) });
  }
  async function send(...parameters) {
    const response = await open(...parameters);
    return { status: response.status, body: await response.json() };
  }
  const create = (tenant, reference, Order) =>
    send(tenant, "POST /instances", { definition: "order", reference, data: { Order } });
  await send("a", "POST /definitions", definition);
  return { engine, open, send, create, tokens };
}

it("every route is blind to another tenant's ids, tokens, cursors and names", async () => {
  const { engine, open, send, create, tokens } = await start();
  const { id } = (await create("a", "secret-1", { supplier: "secret" })).body;
  await create("a", "secret-2", { supplier: "secret" });
  await engine.runDue();
  const stateOfA = () =>
    Promise.all(
      ["/instances?withData=true", `/instances/${id}/history`, "/parked", "/definitions"].map((path) =>
        send("a", `GET ${path}`),
      ),
    );
  const before = await stateOfA();
  const cursorOf = async (path) => `GET ${path}?cursor=${(await send("a", `GET ${path}?limit=1`)).body.next}`;
  const [ofDefinition, ofInstance] = ["/definitions/order", `/instances/${id}`];
  const requests = {
    getCaller: [200, "GET /me"],
    listDefinitions: [200, "GET /definitions"],
    getDefinition: [404, `GET ${ofDefinition}`],
    listVersions: [404, `GET ${ofDefinition}/versions`],
    getTable: [404, `GET ${ofDefinition}/table`],
    countByState: [404, `GET ${ofDefinition}/counts`],
    getStatistics: [404, `GET ${ofDefinition}/statistics`],
    findInstance: [404, `GET ${ofDefinition}/instance?reference=secret-1`],
    migrate: [404, `POST ${ofDefinition}/migrate`, {}],
    replay: [404, "POST /definitions/replay", { definition }],
    scratchRun: [200, "POST /definitions/scratch-run", { definition, steps: [] }],
    diffVersions: [404, `GET ${ofDefinition}/diff`],
    retire: [404, `POST ${ofDefinition}/retire`, {}],
    getScenario: [404, `GET ${ofInstance}/scenario`],
    createInstance: [404, "POST /instances", { definition: "order" }],
    listInstances: [422, await cursorOf("/instances")],
    getInstance: [404, `GET ${ofInstance}`],
    changeInstance: [404, `PATCH ${ofInstance}`, {}],
    deleteInstance: [404, `DELETE ${ofInstance}`],
    getHistory: [404, `GET ${ofInstance}/history`],
    getAvailable: [404, `GET ${ofInstance}/available`],
    explain: [404, `POST ${ofInstance}/explain`, {}],
    getRecords: [404, `GET ${ofInstance}/records`],
    moveInstance: [404, `POST ${ofInstance}/move`, { to: "Held" }],
    cancelInstance: [404, `POST ${ofInstance}/cancel`, {}],
    receiveReply: [200, "POST /replies", { token: tokens[0] }],
    listParked: [422, await cursorOf("/parked")],
    listFailing: [200, "GET /failing"],
    getWork: [404, `GET ${ofInstance}/work`],
    retry: [404, `POST /parked/${id}/retry`, {}],
    purge: [200, "POST /purge", { id }],
    check: [200, "POST /definitions/check", definition],
    deploy: [201, "POST /definitions", definition],
  };
  const { paths } = (await send("b", "GET /openapi.json")).body;
  const operations = Object.values(paths).flatMap((methods) =>
    Object.values(methods).map(({ operationId }) => operationId),
  );
  expect([...Object.keys(requests), "streamEvents"].toSorted()).toEqual(operations.toSorted());
  const lists = ["/instances", "/instances?search=secret", "/parked"].map((path) => [path, [200, `GET ${path}`]]);
  for (const [operation, [status, ...request]] of [...Object.entries(requests), ...lists]) {
    const answer = await send("b", ...request);
    expect([operation, answer.status, /secret|"instanceId"/.test(JSON.stringify(answer))]).toEqual([
      operation,
      status,
      false,
    ]);
  }
  expect(await stateOfA()).toEqual(before);

  const stream = (await open("b", "GET /events")).body.pipeThrough(new TextDecoderStream()).getReader();
  await stream.read();
  await create("a", "secret-3");
  await create("b", "ours");
  expect((await stream.read()).value).toContain('"reference":"ours"');
  expect(await send(undefined, "GET /me")).toMatchObject({
    status: 401,
    body: { detail: expect.stringContaining("org.id") },
  });
  expect((await send(42, "GET /me")).body.tenant).toBe("42");
});

it("finds, lists, moves, cancels and purges", async () => {
  const { send, create } = await start();
  const { id } = (await create("a", "PO/1?", { supplier: "Acme", total: 9000 })).body;
  await create("a", "PO/2", { supplier: "Acme AG", total: 6000 });
  await create("a", "PO/3", { supplier: "Other", total: 10 });
  expect(await create("a", "PO/2")).toMatchObject({ status: 409, body: { code: "ALREADY_EXISTS" } });
  expect((await send("a", "GET /definitions/order/instance?reference=PO%2F1%3F")).body).toMatchObject({
    id,
    title: "Acme",
  });

  const listed = async (query) => (await send("a", `GET /instances?${new URLSearchParams(query)}`)).body;
  const where = JSON.stringify({ "Order.total": { gt: 5000 } });
  const { items } = await listed([
    ["where", where],
    ["orderBy", "-Order.total"],
    ["state", "Open"],
    ["state", "Held"],
    ["search", "acm"],
  ]);
  expect(items.map(({ reference }) => reference)).toEqual(["PO/1?", "PO/2"]);
  expect(await listed({ where: "total>5" })).toMatchObject({
    status: 422,
    detail: expect.stringContaining("where: Write it as JSON"),
  });

  const operations = [
    [`POST /instances/${id}/move`, { to: "Held", reason: "Why" }],
    [`POST /instances/${id}/cancel`, {}],
    ["GET /definitions/order/statistics?since=2020-01-01"],
    ["POST /purge", { owner: "ann" }],
  ];
  const answers = [];
  for (const [line, body] of operations) {
    expect((await send("a", line, body, [])).status).toBe(403);
    answers.push((await send("a", line, body)).body);
  }
  expect(answers).toMatchObject([
    { state: "Held" },
    { cancelled: true },
    { states: [{ instances: 2, stays: 1 }, { instances: 1 }] },
    { purged: 3 },
  ]);
});

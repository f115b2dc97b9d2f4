import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { createEngine } from "@actiontable/engine";
import { readTable } from "@actiontable/schema";
import { validate } from "@readme/openapi-parser";
import { Ajv2020 } from "ajv/dist/2020.js";
import { Hono } from "hono";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createApp, listen } from "./index.ts";

const CALLERS = {
  clerk: { user: { id: "clerk" } },
  manager: { user: { id: "manager", roles: ["Manager"] } },
  stranger: { user: { id: "stranger" } },
  operator: { user: { id: "operator" }, operator: true },
};

const definition = {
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
const DEFINITION = `/definitions/${encodeURIComponent(definition.name)}`;

async function start({ middleware = (_context, next) => next(), ...options } = {}) {
  const [entered, gate, tokens] = [Promise.withResolvers(), Promise.withResolvers(), []];
  const fail = () => Promise.reject(new Error("password=hunter2"));
  const plugins = {
    "Test.Wait": { executeAction: () => (entered.resolve(), gate.promise) },
    "Test.Fail": { evaluateCondition: fail, executeAction: fail, compensatingAction: fail },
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

describe("instances", () => {
  it("use ETag, If-Match, Idempotency-Key and Location", async () => {
    const { send, create, base } = await start();
    const created = await create("clerk", { "idempotency-key": "k" });
    const path = `/instances/${created.body.id}`;
    expect([
      created.status,
      created.headers.etag,
      new URL(created.headers.location, `${base}/api/instances`).href,
    ]).toEqual([201, expect.stringMatching(/^"1-/), `${base}/api${path}`]);
    expect((await create("clerk", { "idempotency-key": '"k"' })).body).toEqual(created.body);
    expect((await send("clerk", `GET ${path}`, undefined, { "if-none-match": created.headers.etag })).status).toBe(304);
    const approve = (etag) => send("manager", `PATCH ${path}`, { command: "approve" }, { "if-match": etag });
    expect([await approve('"7"'), await approve("soon"), await approve('"1"')]).toMatchObject([
      { status: 412, body: { code: "CONFLICT" } },
      { status: 400 },
      { status: 200, headers: { etag: expect.stringMatching(/^"2-/) } },
    ]);
  });

  it("refuse an Idempotency-Key that came with another request", async () => {
    const { send, create } = await start();
    const headers = { "idempotency-key": "k" };
    const path = `/instances/${(await create("clerk", headers)).body.id}?omitLarge=true`;
    const patch = (command) => send("manager", `PATCH ${path}`, { command }, headers);
    expect([await patch("approve"), await patch("approve"), await patch("reject")]).toMatchObject([
      { status: 200, body: { revision: 2 } },
      { status: 200, body: { revision: 2 } },
      { status: 422, body: { code: "KEY_REUSED" } },
    ]);
  });

  it("take lists of ETags and *, and no other instance's", async () => {
    const { send, create } = await start();
    const [mine, other] = [await create(), await create()];
    const path = `/instances/${mine.body.id}`;
    const statusOf = async (line, header, value) =>
      (await send("manager", line, line.startsWith("GET") ? undefined : { command: "approve" }, { [header]: value }))
        .status;
    const reads = ["*", `"a", W/${mine.headers.etag}`, other.headers.etag, `"x${mine.headers.etag.slice(1)}`];
    expect(await Promise.all(reads.map((tags) => statusOf(`GET ${path}`, "if-none-match", tags)))).toEqual([
      304, 304, 200, 200,
    ]);
    const change = (tags) => statusOf(`PATCH ${path}`, "if-match", tags);
    expect([await change('"foreign"'), await change(other.headers.etag), await change('"7", "8"')]).toEqual([
      412, 412, 412,
    ]);
    expect(await change(`"7", "foreign", ${mine.headers.etag}`)).toBe(200);
  });

  it("get a new ETag when their timer starts again", async () => {
    const { engine, send } = await start();
    const actionTable = [
      { EventType: "OnCreate", NewState: "A", Condition: "true" },
      { EventType: "OnEnter", NewState: "A", Condition: "true", ExpiryInterval: "0.001" },
      { EventType: "OnExpiry", State: "A", NewState: "B", Condition: "false" },
    ];
    await engine.deploy({ name: "ticking", actionTable });
    const { body, headers } = await send("clerk", "POST /instances", { definition: "ticking" });
    await vi.waitFor(async () => expect((await engine.get(body.id)).expiresAt).not.toBe(body.expiresAt));
    expect(
      await send("clerk", `GET /instances/${body.id}`, undefined, { "if-none-match": headers.etag }),
    ).toMatchObject({
      status: 200,
      body: { revision: 1 },
    });
  });

  it("answer refusals as problem+json with the engine's codes", async () => {
    const { send, create } = await start();
    const patch = (body, headers) =>
      create().then(({ body: { id } }) => send("clerk", `PATCH /instances/${id}`, body, headers));
    expect(await patch({ command: "approve" })).toMatchObject({
      status: 403,
      headers: { "content-type": "application/problem+json" },
      body: { code: "ACCESS_DENIED", row: 2, status: 403 },
    });
    expect([
      await patch({}),
      await patch({ data: { Leave: { days: "x" } } }),
      await patch("{"),
      await patch("{}", { "content-type": "text/plain" }),
    ]).toMatchObject([
      { status: 409, body: { code: "CDOWF_NO_CONDS_MATCHED" } },
      { status: 422, body: { attribute: "Leave.days" } },
      { status: 400 },
      { status: 415 },
    ]);
    expect(await patch({ command: "approve", user: CALLERS.manager.user })).toMatchObject({
      status: 422,
      body: { detail: expect.stringContaining('Unknown key "user"') },
    });
    expect([
      (await send("clerk", "GET /instances?limit=x")).status,
      (await send("clerk", "GET /nothing")).status,
    ]).toEqual([422, 404]);
  });

  it("that a user may not read are a 404 on every route, and in no list, count or stream", async () => {
    const { send, open, create } = await start();
    const stream = (await open("stranger", "GET /events")).body.pipeThrough(new TextDecoderStream());
    const { id } = (await create()).body;
    for (const line of [
      "GET ",
      "PATCH ",
      "DELETE ",
      "GET /history",
      "GET /available",
      "POST /explain",
      "GET /records",
    ]) {
      const ask = (each) =>
        send("stranger", line.replace(" ", ` /instances/${each}`), /PATCH|POST/.test(line) ? {} : undefined);
      const [hidden, missing] = [await ask(id), await ask(id.replace(/^./, "f"))];
      expect([hidden.status, hidden.text]).toEqual([404, missing.text]);
    }
    expect([
      (await send("stranger", "GET /instances")).body.items,
      (await send("stranger", `GET ${DEFINITION}/counts`)).body,
    ]).toEqual([[], []]);
    const own = (await create("stranger")).body.id;
    let heard = "";
    for await (const chunk of stream) if ((heard += chunk).includes(own)) break;
    expect(heard).not.toContain(id);
  });
});

describe("the cause of a failure", () => {
  const failing = {
    ...definition,
    actionTable: [
      definition.actionTable[0],
      { ...definition.actionTable[2], Action: "Test.Fail", CompensatingAction: "Test.Fail", Flags: "5" },
      { EventType: "OnDelete", State: "Open", Condition: "Test.Fail", Flags: "2" },
      { ...definition.actionTable[3], Action: "session.abort(`days=${Leave.days}`)" },
    ],
  };

  it("in the host's code is told to operators alone", async () => {
    const logged = [];
    const { engine, send, open, create, stop } = await start({ onError: (error) => logged.push(error.message) });
    await engine.deploy(failing, { allowPlugins: true });
    const path = `/instances/${(await create()).body.id}`;
    const stream = await open("clerk", "GET /events");
    const answers = [
      await send("clerk", `PATCH ${path}`, { command: "slow" }),
      await send("clerk", `GET ${path}/history`),
      await send("clerk", `POST ${path}/explain`, { event: "delete" }),
    ];
    expect((await send("operator", `GET ${path}/history`)).text.match(/hunter2/g)).toHaveLength(2);
    await stop();
    for (const text of [...answers.map((answer) => answer.text), await stream.text()]) {
      expect(text).toMatch(/Row \d, \w+: A plugin failed/);
      expect(text).not.toContain("hunter2");
    }
    expect(logged).toEqual([expect.stringContaining("hunter2")]);
  });

  it("of a reply is not told to whoever hands it in", async () => {
    const { engine, send, create, tokens } = await start();
    await engine.deploy(failing, { allowPlugins: true });
    const { id } = (await create()).body;
    await engine.runDue();
    const { status, body, text } = await send("stranger", "POST /replies", { token: tokens[0] });
    expect([status, body.code, text.includes("days="), text.includes(id)]).toEqual([409, "ABORTED", false, false]);
    expect((await send("operator", "POST /replies", { token: tokens[0] })).text).toContain("days=2");
  });
});

describe("the server", () => {
  it("names what is wrong with a request", async () => {
    const { send, create } = await start();
    const path = `/instances/${(await create()).body.id}`;
    const saying = (status, detail) => ({ status, body: { detail: expect.stringMatching(detail) } });
    expect([
      await send("clerk", `PUT ${path}`),
      await send("clerk", "GET /instances?state=A&state=B"),
      await send("clerk", "GET /instances?version="),
      await send("clerk", `POST ${path}/explain`, { user: { id: "x" } }),
      await send("operator", "POST /definitions", { ...definition, name: ".." }),
      await send("operator", `PATCH ${path}`, {}),
    ]).toMatchObject([
      { status: 405, headers: { allow: "GET, PATCH, DELETE" } },
      saying(422, /state/),
      saying(422, /version/),
      saying(422, /The keys are event, command, data/),
      saying(422, /cannot hold this name/),
      saying(403, /one of its roles/),
    ]);
  });

  it("blames the host for a caller that is none, and refuses an empty address", async () => {
    const logged = [];
    const { send } = await start({
      authenticate: () => ({ user: { id: 42 } }),
      onError: (error) => logged.push(error),
    });
    expect([(await send("clerk", "GET /me")).status, logged[0].message]).toEqual([
      500,
      expect.stringMatching(/^authenticate must/),
    ]);
    await expect(listen(new Hono(), { host: "" })).rejects.toThrow(/host is empty/);
  });

  it("takes a body that the host's middleware has read, up to the default limit", async () => {
    const middleware = ({ req }, next) => req.json().then(next);
    const { send, create } = await start({ middleware, limits: { bodyBytes: undefined } });
    const post = (length) =>
      send("clerk", "POST /instances", new Blob([`{"definition":"x"${" ".repeat(length)}}`]).stream());
    expect([await create(), await post(1e5), await post(21 * 2 ** 20)].map(({ status }) => status)).toEqual([
      201, 404, 413,
    ]);
  });

  it("lets nobody in by default, and keeps some routes for operators", async () => {
    const { send, engine, base } = await start();
    expect(() => createApp({ engine })).toThrow(/needs authenticate/);
    const { paths } = (await send("clerk", "GET /openapi.json")).body;
    const lines = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    for (const line of [...lines, "GET /openapi.json"]) expect((await send("nobody", line)).status).toBe(401);
    for (const line of [
      "POST /definitions",
      "POST /definitions/check",
      `POST ${DEFINITION}/migrate`,
      "GET /parked",
      "POST /parked/x/retry",
    ]) {
      expect((await send("manager", line)).status).toBe(403);
    }
    expect([
      (await send("manager", `GET ${DEFINITION}`)).text.includes("secret"),
      (await fetch(`${base}/health`)).status,
    ]).toEqual([false, 200]);
  });

  it("deploys no file references, and only the plugins that the host allows", async () => {
    const { send } = await start({ allowPlugins: undefined });
    expect(await send("operator", "POST /definitions", definition)).toMatchObject({
      status: 422,
      body: { code: "PLUGIN_NOT_ALLOWED", diagnostics: expect.any(Array) },
    });
    expect(
      (await send("operator", "POST /definitions", { name: "x", actionTableFile: "package.json" })).body.detail,
    ).toMatch(/only in a file/);
  });

  it("gives a table in each format", async () => {
    const { send, engine } = await start();
    for (const format of ["xml", "csv", "tsv", "json"])
      expect(readTable((await send("clerk", `GET ${DEFINITION}/table?format=${format}`)).text).rows).toHaveLength(5);
    await engine.deploy({ ...definition, name: 'Spesen "ü"' }, { allowPlugins: true });
    expect((await send("clerk", "GET /definitions/Spesen%20%22%C3%BC%22/table")).headers["content-disposition"]).toBe(
      `attachment; filename="Spesen____.xml"; filename*=UTF-8''Spesen%20_%C3%BC_.xml`,
    );
  });

  it("answers as its OpenAPI document says", async () => {
    const { send, create, engine, tokens } = await start();
    const document = (await send("clerk", "GET /openapi.json")).body;
    expect(await validate(structuredClone(document))).toMatchObject({ valid: true });
    const ajv = new Ajv2020({ strict: false, logger: false });
    const { id } = (await create()).body;
    await engine.runDue();
    const bodies = {
      deploy: { ...definition, description: "2" },
      check: definition,
      createInstance: { definition: definition.name, data: { Leave: { days: 1 } } },
      changeInstance: { command: "approve" },
      receiveReply: { token: tokens[0] },
    };
    const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
    );
    for (const { path, method, operationId, requestBody, responses, description } of operations.filter(
      (each) => !/streamEvents|getTable/.test(each.operationId),
    )) {
      const target = path
        .replace("{name}", encodeURIComponent(definition.name))
        .replace("{id}", /^(patch|delete)$/.test(method) ? (await create()).body.id : id);
      const { status, body } = await send(
        description ? "operator" : "manager",
        `${method.toUpperCase()} ${target}`,
        requestBody && (bodies[operationId] ?? {}),
      );
      const fits = ajv.compile({
        ...responses[status]?.content["application/json"].schema,
        components: document.components,
      });
      expect([operationId, status in responses, fits(body), fits.errors]).toEqual([operationId, true, true, null]);
    }
  });

  it("refuses a large body, whether or not it states its length, and a flood", async () => {
    const { send, create, entered, release } = await start({ limits: { bodyBytes: 1000, requests: 1 } });
    const large = JSON.stringify({ definition: "x".repeat(2000) });
    for (const body of [large, new Blob([large]).stream()])
      expect((await send("clerk", "POST /instances", body)).status).toBe(413);
    const slow = send("clerk", `PATCH /instances/${(await create()).body.id}`, { command: "slow" });
    await entered;
    expect(await create()).toMatchObject({ status: 503, headers: { "retry-after": "1" } });
    release();
    expect([(await slow).status, (await create()).status]).toEqual([200, 201]);
  });

  it("is not filled up by uploads that are only announced", async () => {
    const { create, base } = await start();
    const headers = { "x-user": "clerk", "content-type": "application/json", "content-length": 20 * 2 ** 20 };
    const stalled = Array.from({ length: 9 }, () =>
      request(`${base}/api/instances`, { method: "POST", headers }).on("error", () => {}),
    );
    await Promise.all(stalled.map((upload) => new Promise((resolve) => upload.write("{", resolve))));
    expect([(await create()).status, (await create()).status]).toEqual([201, 201]);
    for (const upload of stalled) upload.destroy();
  });

  it("shuts down by finishing the requests under way and ending the streams", async () => {
    const { send, open, create, entered, release, stop, base } = await start();
    const unusedEnded = once(connect(new URL(base).port, "127.0.0.1").resume(), "close");
    const stream = await open("clerk", "GET /events");
    const slow = send("clerk", `PATCH /instances/${(await create()).body.id}`, { command: "slow" });
    await entered;
    const stopped = stop();
    expect(await stream.text()).toContain('"event":"OnCreate"');
    await unusedEnded;
    release();
    expect((await slow).status).toBe(200);
    await stopped;
  });

  it("serves the console wherever it is mounted, under a policy that allows no other host", async () => {
    const { base } = await start();
    const page = await fetch(base);
    expect([page.url, page.headers.get("content-security-policy")]).toEqual([
      `${base}/console/`,
      expect.stringContaining("default-src 'self'"),
    ]);
  });
});

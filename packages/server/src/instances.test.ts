import { describe, expect, it, vi } from "vitest";
import { CALLERS, DEFINITION, definition, start } from "./app.fixture.ts";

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
    for (const tags of ["*", mine.headers.etag])
      expect(await statusOf(`PATCH ${path}`, "if-none-match", tags)).toBe(412);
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

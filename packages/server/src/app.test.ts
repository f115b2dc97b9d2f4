import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { readTable } from "@actiontable/schema";
import { validate } from "@readme/openapi-parser";
import { Ajv2020 } from "ajv/dist/2020.js";
import { Hono } from "hono";
import { describe, expect, it } from "vitest";
import { DEFINITION, definition, start } from "./app.fixture.ts";
import { createApp, listen } from "./index.ts";

describe("the server", () => {
  it("names what is wrong with a request", async () => {
    const { send, create } = await start();
    const path = `/instances/${(await create()).body.id}`;
    const saying = (status, detail) => ({ status, body: { detail: expect.stringMatching(detail) } });
    expect([
      await send("clerk", `PUT ${path}`),
      await send("clerk", "GET /instances?definition=A&definition=B"),
      await send("clerk", "GET /instances?version="),
      await send("clerk", `POST ${path}/explain`, { user: { id: "x" } }),
      await send("operator", "POST /definitions", { ...definition, name: ".." }),
      await send("operator", `PATCH ${path}`, {}),
    ]).toMatchObject([
      { status: 405, headers: { allow: "GET, PATCH, DELETE" } },
      saying(422, /definition/),
      saying(422, /version/),
      saying(422, /The keys are event, command, comment, timer, data/),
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
    const { id } = await engine.create(definition.name, {
      user: { id: "clerk" },
      reference: "R",
      data: { Leave: { days: 2 } },
    });
    await engine.runDue();
    const bodies = {
      deploy: { ...definition, description: "2" },
      check: definition,
      replay: { definition },
      scratchRun: { definition, steps: [] },
      createInstance: { definition: definition.name, data: { Leave: { days: 1 } } },
      moveInstance: { to: "Open" },
      purge: { owner: "nobody" },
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
        `${method.toUpperCase()} ${target}${operationId === "findInstance" ? "?reference=R" : ""}`,
        requestBody && (bodies[operationId] ?? {}),
      );
      const fits = ajv.compile({
        ...responses[status]?.content["application/json"].schema,
        components: document.components,
      });
      expect([operationId, status in responses, fits(body), fits.errors]).toEqual([operationId, true, true, null]);
      if (operationId === "retire") await engine.deploy(definition, { allowPlugins: true });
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

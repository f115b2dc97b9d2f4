import { createEngine } from "@actiontable/engine";
import { expect, it, onTestFinished } from "vitest";
import { startProxy } from "../../../test/postgres-proxy.fixture.ts";
import { hasPostgres, newPostgresDatabase } from "../../../test/postgres.fixture.ts";
import { createApp } from "./index.ts";

it.runIf(hasPostgres)("says whether a request can be repeated when the database's answer was lost", async () => {
  const proxy = await startProxy(await newPostgresDatabase());
  const engine = await createEngine({ database: proxy.url, timers: false });
  onTestFinished(() => engine.close());
  await engine.deploy({ name: "note", actionTable: [{ EventType: "OnCreate", NewState: "Kept", Condition: "true" }] });
  const app = createApp({ engine, authenticate: () => ({ user: { id: "u" } }), onError() {} });
  async function send(init) {
    const response = await app.request("/api/instances", init);
    return [response.status, response.headers.has("retry-after"), (await response.json()).safeToRepeat];
  }
  const create = (headers) =>
    send({
      method: "POST",
      body: '{"definition":"note"}',
      headers: { "content-type": "application/json", ...headers },
    });

  proxy.loseAnswers();
  expect(await Promise.all([create(), create({ "idempotency-key": "k" }), send()])).toEqual([
    [503, false, false],
    [503, true, true],
    [503, true, true],
  ]);
});

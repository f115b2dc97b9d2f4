import { once } from "node:events";
import { createEngine } from "@actiontable/engine";
import express from "express";
import { Hono } from "hono";
import { expect, it, onTestFinished } from "vitest";
import { createApp, listen, toNodeListener } from "./index.ts";

const GLOBALS = [Request, Response];

async function newApp() {
  const engine = await createEngine({ database: ":memory:" });
  onTestFinished(() => engine.close());
  await engine.deploy({ name: "note", actionTable: [{ EventType: "OnCreate", NewState: "Kept", Condition: "true" }] });
  return createApp({ engine, authenticate: () => ({ user: { id: "u" } }) });
}

const inHono = (prefix) => async (app) => {
  const host = new Hono().route(prefix, app).get("/flows/own", ({ text }) => text("the host's"));
  const server = await listen(host);
  onTestFinished(server.close);
  expect(await (await fetch(`${server.url}/flows/own`)).text()).toBe("the host's");
  return server.url;
};

const inExpress = (middleware) => async (app) => {
  const server = express().use(middleware).use("/flows", toNodeListener(app)).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
};

it.each([
  ["Hono", inHono("/flows")],
  ["Hono, with a trailing slash", inHono("/flows/")],
  ["Express", inExpress((_request, _response, next) => next())],
  ["Express, after express.json()", inExpress(express.json())],
  ["Express, after express.raw()", inExpress(express.raw({ type: "*/*" }))],
])("works mounted in %s, and leaves the globals alone", async (_host, mount) => {
  const base = `${await mount(await newApp())}/flows`;
  for (const ending of ["", "/", "/console"])
    expect(await fetch(base + ending)).toMatchObject({ status: 200, url: `${base}/console/` });

  const address = `${base}/api/openapi.json`;
  const { servers } = await (await fetch(address)).json();
  const created = await fetch(`${new URL(servers[0].url, address)}/instances`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ definition: "note", data: { Fields: { text: "é" } } }),
  });
  expect([created.status, (await created.json()).data]).toEqual([201, { Fields: { text: "é" } }]);
  expect([Request, Response]).toEqual(GLOBALS);
});

import { readTableFile, toRows } from "@actiontable/schema";
import { expect, it, vi } from "vitest";
import { DEFINITION, definition, start } from "./app.fixture.ts";

const changed = {
  ...definition,
  actionTable: definition.actionTable.with(0, {
    EventType: "OnCreate",
    NewState: "Done",
    Condition: "true",
    Flags: "8",
  }),
};
const LINES = { accept: "application/x-ndjson" };
const linesOf = async (response) =>
  (await response.text())
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

it("only an operator replays, tries, compares and retires", async () => {
  const { send, create } = await start();
  const { id } = (await create()).body;
  const steps = [{ event: "create", user: { id: "u" }, data: { Leave: { days: 1 } } }];
  const requests = [
    ["POST /definitions/replay", { definition: changed }, { different: 1, differences: [{ instanceId: id }] }],
    ["POST /definitions/scratch-run", { definition: changed, steps }, { instance: { state: "Done" } }],
    [`GET /instances/${id}/scenario`, undefined, { steps: [{ event: "create" }] }],
    ["POST /definitions?basedOn=1", changed, { version: 2, deployedBy: "operator" }],
    [`GET ${DEFINITION}/diff`, undefined, { rows: [{ kind: "changed", now: 1 }] }],
    [`POST ${DEFINITION}/retire`, {}, { retired: true }],
  ];
  for (const [line, body, answer] of requests) {
    expect((await send("manager", line, body)).status).toBe(403);
    expect((await send("operator", line, body)).body).toMatchObject(answer);
  }
  expect(await send("operator", "POST /definitions?basedOn=1", definition)).toMatchObject({
    status: 412,
    body: { code: "CONFLICT" },
  });
  expect((await send("operator", "POST /definitions?basedOn=", definition)).status).toBe(422);
  expect(await create()).toMatchObject({ status: 404, body: { detail: expect.stringContaining("retired") } });
});

it("a replay and a migration tell their progress, and a replay stops when its client goes away", async () => {
  const { engine, open, base } = await start();
  await Promise.all(
    Array.from({ length: 70 }, () =>
      engine.create(definition.name, { user: { id: "u" }, data: { Leave: { days: 1 } } }),
    ),
  );
  const replayed = await linesOf(await open("operator", "POST /definitions/replay", { definition: changed }, LINES));
  expect([replayed[0].progress.replayed, replayed.at(-1).result.different]).toEqual([1, 70]);
  expect((await open("operator", "POST /definitions/replay", { definition: { name: "x" } }, LINES)).status).toBe(422);

  const replay = vi.spyOn(engine, "replay");
  const slow = { ...definition, actionTable: [{ ...changed.actionTable[0], Action: "for (;;);" }] };
  const leaving = new AbortController();
  const headers = { "x-user": "operator", "content-type": "application/json" };
  const left = fetch(`${base}/api/definitions/replay`, {
    method: "POST",
    headers,
    body: JSON.stringify({ definition: slow }),
    signal: leaving.signal,
  });
  await vi.waitFor(() => expect(replay).toHaveBeenCalled());
  leaving.abort();
  await expect(left).rejects.toThrow(/abort/);
  await expect(replay.mock.results[0].value).rejects.toBeDefined();

  await engine.deploy({ ...definition, actionTable: [changed.actionTable[0]] });
  const refused = await linesOf(await open("operator", `POST ${DEFINITION}/migrate`, {}, LINES));
  expect([refused[0].progress.phase, refused.at(-1).problem.code]).toEqual(["check", "MIGRATION_REFUSED"]);
}, 20_000);

it("serves the table as a workbook", async () => {
  const { open } = await start();
  const response = await open("clerk", `GET ${DEFINITION}/table?format=xlsx`);
  expect(response.headers.get("content-type")).toMatch(/spreadsheetml.sheet$/);
  expect((await readTableFile(await response.bytes())).rows).toEqual(toRows(definition.actionTable));
});

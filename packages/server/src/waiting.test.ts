import { expect, it } from "vitest";
import { start } from "./app.fixture.ts";

const row = (EventType, State, NewState, Condition, Action) => ({ EventType, State, NewState, Condition, Action });
const order = {
  name: "order",
  roles: ["Manager"],
  commands: { approve: {} },
  actionTable: [
    row("OnCreate", "", "Review", "true", 'session.ask({ any: ["Manager"] }); session.setTimer("due", "1 week")'),
    row(
      "OnChange",
      "Review",
      "Posting",
      'session.decision === "approve"',
      'session.call("Test.Fail"); session.start("child")',
    ),
    row("OnDelete", "*", "", "true"),
  ],
};

it("takes an order through a deputy's vote, a child and a failed call, whose error only operators read", async () => {
  const { engine, send } = await start();
  await send("operator", "POST /definitions", {
    name: "child",
    startedBy: ["order"],
    actionTable: [row("OnCreate", "", "Open", "true")],
  });
  await send("operator", "POST /definitions", order);
  const { body: created } = await send("clerk", "POST /instances", { definition: "order", comment: "Urgent" });
  expect(created).toMatchObject({ question: { waitingFor: ["Manager"], votes: [] }, timers: [{ name: "due" }] });
  const idsOf = async (user, query) => (await send(user, `GET /instances?${query}`)).body.items.map(({ id }) => id);
  expect([
    await idsOf("deputy", "asked=true"),
    await idsOf("clerk", "asked=true"),
    await idsOf("operator", "asked=true"),
  ]).toEqual([[created.id], [], []]);

  const path = `/instances/${created.id}`;
  expect((await send("clerk", `PATCH ${path}`, { command: "approve" })).status).toBe(403);
  expect((await send("deputy", `PATCH ${path}`, { command: "approve", comment: "Fine" })).body).toMatchObject({
    state: "Posting",
    pending: 2,
  });
  await engine.runDue();
  expect([
    (await idsOf("clerk", `parent=${created.id}`)).length,
    await idsOf("stranger", `parent=${created.id}`),
  ]).toEqual([1, []]);
  expect((await send("operator", "GET /parked")).body.items).toMatchObject([{ kind: "call", from: "Test.Fail" }]);
  await send("clerk", `DELETE ${path}?comment=Never%20mind`);

  const history = await send("clerk", `GET ${path}/history`);
  expect(history.body.items).toMatchObject([
    { comment: "Urgent" },
    {},
    { user: "deputy", actingFor: "manager", comment: "Fine" },
    { result: { error: { code: "PLUGIN_ERROR" } } },
    { comment: "Never mind" },
  ]);
  expect(history.text).not.toContain("hunter2");
  expect((await send("operator", `GET ${path}/history`)).text).toContain("hunter2");
});

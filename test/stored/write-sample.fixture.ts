import { createEngine, VirtualClock } from "@actiontable/engine";

export const WRITTEN_AT = new Date("2030-01-01T00:00:00Z");
export const owner = { id: "owner" };

export const VALUES = {
  text: "<a> & 😀\r\n\u0000 ".repeat(700),
  flag: true,
  int32: -7,
  int64: "9007199254740993",
  double: 0.1,
  money: 12.34,
  date: "2030-12-31",
  datetime: "2030-12-31T09:30:00.000Z",
};

const typeOf = (name) => ({ text: "STRING", flag: "BOOLEAN" })[name] ?? name.toUpperCase();

const review = {
  name: "review",
  roles: ["Reviewer"],
  wdos: {
    Doc: { attributes: Object.fromEntries(Object.keys(VALUES).map((name) => [name, { type: typeOf(name) }])) },
    Lines: { list: true, attributes: { text: { type: "STRING" } } },
  },
  commonScript:
    'function ask() { session.sendMessage({ to: "reviewer", subject: "Review", text: "Yes?", track: true }); }',
  actionTable: [
    {
      EventType: "OnCreate",
      NewState: "Open",
      Condition: "true",
      Action: 'ask(); session.grantRole("Reviewer", "reviewer"); session.fields.Topic = "Roofs"',
    },
    { EventType: "OnEnter", NewState: "Open", Condition: "true", ExpiryInterval: "60" },
    { EventType: "OnExpiry", State: "Open", NewState: "Late", Condition: "true", Action: "Doc.int64 += 1n" },
    { EventType: "OnReceive", State: "Open", NewState: "Done", Condition: "true", TransitionACL: "Reviewer" },
  ],
};

const legacy = {
  name: "legacy",
  scriptLanguage: "vbscript",
  actionTable: [
    { EventType: "OnCreate", NewState: "Open", Condition: "True", Action: 'WorkflowSession.Fields("n").Value = 1' },
    { EventType: "OnChange", State: "Open", NewState: "Done", Condition: 'WorkflowSession.Fields("n").Value = 1' },
  ],
};

/** Fills an empty database with the sample that each schema version keeps here. */
export async function writeSample(database) {
  const engine = await createEngine({ database, clock: new VirtualClock(WRITTEN_AT), timers: false });
  await engine.deploy(review);
  await engine.deploy(legacy);
  const data = { Doc: VALUES, Lines: [{ text: "one" }, { text: "two" }] };
  await engine.create("review", { user: owner, data, idempotencyKey: "first" });
  await engine.create("legacy", { user: owner });
  await engine.deploy({ ...review, roles: ["Reviewer", "Auditor"] });
  await engine.close();
}

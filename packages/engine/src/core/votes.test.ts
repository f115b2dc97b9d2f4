import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { codeOf, on, onChange, onCreate, onEnter, owner, setUp, STORES } from "../engine.fixture.ts";
import { ballotsOf, opened } from "./votes.ts";

const person = (id, ...roles) => ({ id, roles });
const [legal, finance, both] = [
  person("legal", "Legal"),
  person("finance", "Finance"),
  person("both", "Legal", "Finance"),
];

async function asking(newDatabase, question, { rows = [], ...settings } = {}) {
  const made = await setUp(
    newDatabase,
    [
      onCreate("Review", { TransitionACL: "Owner" }),
      onEnter("Review", { Action: `session.ask(${JSON.stringify(question)})` }),
      ...rows,
      onChange("Review", "Approved", {
        Condition: 'session.decision === "approve"',
        Action: "Doc.text = session.votes.map((vote) => `${vote.user}:${vote.comment}`).join()",
        Flags: "8",
      }),
      onChange("Review", "Rejected", { Condition: 'session.decision === "reject"', Flags: "8" }),
      onChange("Review", "*", { Condition: "session.command === null", TransitionACL: "Owner" }),
    ],
    {
      definition: {
        roles: ["Legal", "Finance", "Manager"],
        commands: { approve: { label: "Looks good", writes: ["Doc.count"] }, reject: {}, pay: {} },
        ...settings,
      },
    },
  );
  const { engine } = made;
  const id = await made.create();
  return {
    ...made,
    id,
    vote: (user, command = "approve", more) => engine.change(id, { user, command, ...more }),
    inbox: async (user) => (await engine.list({ user, asked: true })).items.map((each) => each.id),
  };
}

describe.each(STORES)("questions on %s", (_name, newDatabase) => {
  it("take one approval for each entry, by different people, whatever defaultAcl says", async () => {
    const { engine, id, vote, inbox, history } = await asking(
      newDatabase,
      { all: ["Legal", "Finance"] },
      { defaultAcl: ["Manager"] },
    );
    expect([await inbox(legal), await inbox(owner), await engine.available(id, legal)]).toEqual([
      [id],
      [],
      ["approve", "reject"],
    ]);
    expect(await vote(both, "approve", { comment: "Fine" })).toMatchObject({
      state: "Review",
      question: {
        waitingFor: ["Legal", "Finance"],
        votes: [{ user: "both", command: "approve", comment: "Fine", at: "2030-01-01T00:00:00.000Z" }],
      },
    });
    expect([await inbox(both), await engine.available(id, both)]).toEqual([[], []]);
    await expect(vote(both)).rejects.toMatchObject({
      code: "ACCESS_DENIED",
      message: expect.stringContaining("voted already"),
    });
    await expect(vote(person("boss", "Manager"))).rejects.toThrow(/not asked.*Legal, Finance/);
    await expect(vote({ ...owner, roles: ["Legal"] })).rejects.toThrow(/owns this instance/);
    expect(await vote(legal)).toMatchObject({
      state: "Approved",
      question: null,
      data: { Doc: { text: "both:Fine,legal:null" } },
    });
    expect(await inbox(finance)).toEqual([]);
    const entries = (await history(id)).filter(({ error }) => !error);
    expect(entries.map(({ asked, decision }) => [asked, decision])).toEqual([
      [["Legal", "Finance"], null],
      [[], null],
      [[], "approve"],
    ]);
  });

  it("leave an entry's role holders alone once it is filled", async () => {
    const { id, vote, inbox } = await asking(newDatabase, { all: ["Legal", "Finance"] });
    expect((await vote(legal)).question.waitingFor).toEqual(["Finance"]);
    expect([await inbox(person("other", "Legal")), await inbox(finance)]).toEqual([[], [id]]);
    expect((await vote(person("other", "Legal"))).state).toBe("Review");
    expect((await vote(finance, "reject")).state).toBe("Rejected");
  });

  it("count votes that come at once, from two engines, exactly once each", async () => {
    const { engine, open, id } = await asking(newDatabase, { any: ["Legal"], count: 10, rejections: 2 });
    const engines = [engine, await open()];
    await engine.change(id, { user: person("against", "Legal"), command: "reject" });
    const codes = await Promise.all(
      Array.from({ length: 18 }, (_, at) =>
        codeOf(engines[at % 2].change(id, { user: person(`u${at % 9}`, "Legal"), command: "approve" })),
      ),
    );
    expect(codes.filter((code) => code === null)).toHaveLength(9);
    expect((await engine.get(id)).question.votes).toHaveLength(10);
    expect((await engine.change(id, { user: legal, command: "approve" })).state).toBe("Approved");
  });

  it("refuse a deciding vote that no row takes, and hold to a row's own ACL", async () => {
    const rows = [
      onChange("Review", "Approved", { Condition: 'session.decision === "approve"', TransitionACL: "Manager" }),
    ];
    const guarded = await asking(newDatabase, { any: ["Legal"] }, { rows });
    expect(await codeOf(guarded.vote(legal))).toBe("ACCESS_DENIED");
    const { engine, definition } = guarded;
    await engine.deploy({ ...definition, actionTable: definition.actionTable.slice(0, 2) });
    const id = await guarded.create();
    expect(await codeOf(engine.change(id, { user: legal, command: "approve" }))).toBe("CDOWF_NO_CONDS_MATCHED");
    expect((await engine.get(id)).question.votes).toEqual([]);
  });

  it("let votes lapse when a caller changes the data, and not when a vote's own row does", async () => {
    const rows = [
      onChange("Review", "*", {
        Condition: 'session.command === "approve" && !session.decision',
        Action: "Doc.verdict += '+'",
      }),
    ];
    const { engine, id, vote, inbox, history } = await asking(
      newDatabase,
      { any: ["Legal", "Finance"], count: 3 },
      { rows },
    );
    await vote(legal);
    expect((await vote(finance)).question.votes).toHaveLength(2);
    expect((await engine.change(id, { user: owner, data: { Doc: { count: 0 } } })).question.votes).toHaveLength(2);
    const withData = await vote(both, "approve", { data: { Doc: { count: 5 } } });
    expect(withData).toMatchObject({ state: "Review", question: { votes: [{ user: "both" }] } });
    expect((await engine.change(id, { user: owner, data: { Doc: { text: "new" } } })).question.votes).toEqual([]);
    expect([await inbox(legal), await inbox(both)]).toEqual([[id], [id]]);
    expect((await history(id)).slice(-2).map(({ lapsed }) => lapsed)).toEqual([["legal", "finance"], ["both"]]);
  });

  it("let a user who is asked by id read and vote, even among itemReaders and itemAuthors, until the question ends", async () => {
    const { engine, create } = await setUp(
      newDatabase,
      [
        onCreate("A", {
          Action:
            'session.itemReaders = session.itemAuthors = ["owner"]; session.ask({ any: [{ user: "boss" }, "Legal"], yes: "sign" })',
        }),
        onChange("A", "B", { Condition: "session.decision !== null" }),
      ],
      { definition: { commands: { sign: {} } } },
    );
    const id = await create();
    const boss = { id: "boss" };
    expect((await engine.list({ user: legal, actionable: true })).items).toMatchObject([{ id, available: ["sign"] }]);
    expect((await engine.change(id, { user: boss, command: "sign" })).state).toBe("B");
    expect([await codeOf(engine.get(id, { user: boss })), (await engine.list({ user: legal })).items]).toEqual([
      "ACCESS_DENIED",
      [],
    ]);
  });

  it("take votes by mail, and tell the sender of any other reply how to answer", async () => {
    const question = { all: [{ user: "a" }, { user: "b" }, "Legal"], message: { subject: "Please", text: "Look" } };
    const { engine, id, delivered } = await asking(newDatabase, question);
    async function reply(from, text) {
      await engine.runDue();
      return engine.receive({ token: delivered.findLast(({ to, token }) => to === from && token).token, text });
    }
    expect(await reply("a", "Looks good, I think")).toEqual({ accepted: false, reason: "no-vote" });
    const { instance } = await reply("a", "\r\n LOOKS GOOD.\r\n\r\nGo ahead\r\n");
    expect(instance.question.votes).toMatchObject([{ user: "a", command: "approve", comment: "Go ahead" }]);
    expect(delivered.at(-1)).toMatchObject({
      to: "a",
      subject: "Please",
      text: expect.stringContaining('only "Looks good" or "reject"'),
    });
    expect(await reply("a", "approve")).toEqual({ accepted: false, reason: "bad-token" });

    await engine.runDue();
    expect(delivered.at(-1)).toMatchObject({ to: "a", text: expect.stringContaining("too late") });

    const old = delivered.find(({ to }) => to === "b");
    await engine.change(id, { user: owner, data: { Doc: { count: 1 } } });
    expect(await engine.receive({ token: old.token, text: "approve" })).toEqual({ accepted: false, reason: "stale" });
    for (let round = 0; round < 6; round++) await reply("a", "Thank you for your mail.");
    expect(delivered.slice(4).map(({ to }) => to)).toEqual(["a", "b", "b", "a"]);
    expect((await reply("b", "Reject")).instance.state).toBe("Rejected");
  });

  it("let a deputy vote once for both, and never on their own instance", async () => {
    const { engine, id, vote, inbox, history } = await asking(newDatabase, { all: [{ user: "boss" }, "Legal"] });
    const boss = { id: "boss" };
    const deputy = { id: "deputy", actingFor: [boss, legal] };
    await expect(vote({ ...owner, actingFor: [boss] })).rejects.toThrow(/cannot vote on it as a deputy/);
    expect([await inbox(deputy), await inbox({ ...owner, actingFor: [boss] })]).toEqual([[id], []]);
    expect((await vote(deputy)).question.votes).toMatchObject([{ user: "deputy", actingFor: "boss" }]);
    expect((await history(id)).at(-1)).toMatchObject({ user: "deputy", actingFor: "boss" });
    for (const user of [deputy, boss, { id: "second", actingFor: [boss] }])
      await expect(vote(user)).rejects.toThrow(/voted already/);
    expect(await inbox(deputy)).toEqual([]);
    expect((await engine.change(id, { user: legal, command: "approve" })).state).toBe("Approved");
  });

  it("take two entries for one absent user as one", async () => {
    const { engine, id, vote } = await asking(newDatabase, { any: ["Legal"] }, { defaultAcl: ["Owner"] });
    const user = { id: "deputy", actingFor: [person("absent"), person("absent", "Legal")] };
    expect(await codeOf(engine.change(id, { user, data: { Doc: { count: 999 } } }))).toBe("ACCESS_DENIED");
    expect((await vote(user)).state).toBe("Approved");
  });

  it("let a deputy read and do what those users can", async () => {
    const pay = on("pay", { TransitionACL: "Finance", Action: "Doc.text = `${session.sender} ${session.deputy}`" });
    const { engine, id, vote } = await asking(
      newDatabase,
      { any: ["Legal"] },
      { rows: [onChange("Review", "*", pay)] },
    );
    const deputy = { id: "deputy", actingFor: [legal, finance, owner] };
    expect((await engine.list({ user: deputy, actionable: true })).items).toMatchObject([
      { id, available: ["approve", "reject", "pay"] },
    ]);
    expect((await vote(deputy, "pay")).data.Doc.text).toBe("finance deputy");
    expect(await codeOf(engine.change(id, { user: deputy }))).toBeNull();
    expect(await codeOf(vote({ ...owner, actingFor: [finance] }, "pay"))).toBe("ACCESS_DENIED");
    expect(await codeOf(engine.change(id, { user: { id: "x", actingFor: [person("y", "Legal", "Owner")] } }))).toBe(
      "ACCESS_DENIED",
    );
  });

  it("go on across a migration, which refuses to take their commands away", async () => {
    const { engine, definition, vote } = await asking(newDatabase, { all: ["Legal", "Finance"] });
    await vote(legal);
    await engine.deploy({ ...definition, commands: { reject: {} } });
    await expect(engine.migrate("test")).rejects.toThrow(/no command "approve"/);
    await engine.deploy({ ...definition, description: "Third" });
    await engine.migrate("test");
    expect(await vote(finance)).toMatchObject({ version: 3, state: "Approved" });
  });
});

it("approves exactly when the approvals can be matched to the entries, and waits for those who would help", () => {
  const role = fc.constantFrom("A", "B", "C");
  const matched = ([entry, ...rest], voters) =>
    entry === undefined
      ? 0
      : Math.max(
          matched(rest, voters),
          ...voters.map((roles, at) => (roles.includes(entry) ? 1 + matched(rest, voters.toSpliced(at, 1)) : 0)),
        );
  fc.assert(
    fc.property(
      fc.array(role, { minLength: 1, maxLength: 4 }),
      fc.array(fc.uniqueArray(role, { minLength: 1 }), { maxLength: 6 }),
      (asked, voters) => {
        let question = opened({ asked, isForAll: true, count: asked.length, rejections: 1, yes: "yes", no: "no" });
        for (const [at, roles] of voters.entries()) {
          const { ballot } =
            ballotsOf(
              { owner: "owner", details: { question } },
              { user: { id: `${at}`, roles }, command: "yes", changed: {} },
            )[0] ?? {};
          if (!ballot) continue;
          const soFar = voters.slice(0, at + 1);
          expect(ballot.decision === "approve").toBe(matched(asked, soFar) === asked.length);
          const helping = asked.filter((entry) => matched(asked, [...soFar, [entry]]) > matched(asked, soFar));
          expect(new Set(ballot.question.waiting.map((entry) => asked[entry]))).toEqual(new Set(helping));
          question = ballot.question;
        }
      },
    ),
    { numRuns: 500 },
  );
});

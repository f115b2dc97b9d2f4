import { describe, expect, it, vi } from "vitest";
import { codeOf, MINUTE, onChange, onCreate, onReceive, owner, setUp, STORES, WDOS } from "../engine.fixture.ts";
import { DeliveryError } from "../index.ts";

const SENDING = [
  onCreate("A", {
    Action: "for (const subject of ['1', '2', '3']) session.sendMessage({ to: 'a@example.com', subject })",
  }),
];
const ASK = "session.sendMessage({ to: ['ann', 'bob'], subject: 'Vote', track: true })";
const VOTING = [
  onCreate("Voting", { Action: ASK }),
  onChange("Voting", "Voting", { Action: ASK }),
  onReceive("Voting", "Done", { Condition: "session.trackingTable.every((row) => row.reply?.text === 'yes')" }),
  onReceive("Voting", "Voting", {
    Condition: "session.receivedMessage.text !== 'what?'",
    Action: "Doc.text += session.sender",
  }),
  onChange("Done", "Voting"),
];

describe.each(STORES)("a message on %s", (_name, newDatabase) => {
  it("leaves by itself after the commit, in order", async () => {
    const seen = [];
    const deliver = async ({ instanceId, subject }) => seen.push([subject, (await engine.get(instanceId)).state]);
    const { engine, create } = await setUp(newDatabase, SENDING, { delivery: true, deliver, pollMs: 3_600_000 });
    await create();
    await vi.waitFor(
      () =>
        expect(seen).toEqual([
          ["1", "A"],
          ["2", "A"],
          ["3", "A"],
        ]),
      30_000,
    );
  });

  it("is handed over before close returns", async () => {
    const { engine, create, delivered } = await setUp(newDatabase, SENDING, { delivery: true });
    await create();
    await engine.close();
    expect(delivered).toHaveLength(3);
  });

  it("is not held up by another instance's, and close leaves the rest of those to the next engine", async () => {
    const rows = [
      onCreate("A", { Action: "for (let n = 0; n < Doc.count; n++) session.sendMessage({ to: Doc.text })" }),
    ];
    const sent = [];
    const deliver = ({ to }) => (sent.push(to), to === "slow" && new Promise((resolve) => setTimeout(resolve, 500)));
    const { engine, create, open } = await setUp(newDatabase, rows, { delivery: true, deliver });
    await create({ Doc: { count: 300, text: "slow" } });
    await create({ Doc: { count: 1, text: "other" } });
    await vi.waitFor(() => expect(sent).toContain("other"), 30_000);
    await engine.close();
    await (await open({ deliver: ({ to }) => sent.push(to) })).runDue();
    expect(sent).toHaveLength(301);
  });

  it("waits for a process that has a transport, and goes out once among several", async () => {
    const { engine, create, open } = await setUp(newDatabase, SENDING, { deliver: undefined });
    await Promise.all(Array.from({ length: 50 }, () => create()));
    await engine.runDue();
    const ids = [];
    await Promise.all([1, 2].map(async () => (await open({ deliver: ({ id }) => ids.push(id) })).runDue()));
    expect([ids.length, new Set(ids).size]).toEqual([150, 150]);
  });

  it("is parked at once for a recipient who is refused for good, and tried for days for another", async () => {
    const handed = [];
    function deliver({ to, only = to }) {
      handed.push(only.join());
      const refused = only.filter((recipient) => recipient !== "fine");
      throw new DeliveryError(
        refused.map((recipient) => ({ recipient, reason: "No", isPermanent: recipient === "gone" })),
      );
    }
    const Action = 'session.sendMessage({ to: ["fine", "gone", "full"], subject: "Hello" })';
    const { engine, create, wait, errors } = await setUp(newDatabase, [onCreate("A", { Action })], { deliver });
    const parked = async () => (await engine.parked()).items.map(({ to }) => to);
    const id = await create();
    await wait(4 * 1440);
    expect([await parked(), [...new Set(handed)], errors.length]).toEqual([[["gone"]], ["fine,gone,full", "full"], 2]);
    await wait(2 * 1440);
    expect([await parked(), (await engine.get(id)).undelivered.length]).toEqual([[["gone"], ["full"]], 2]);
    await engine.retry(id);
    expect((await engine.get(id)).undelivered).toEqual([]);
  });

  it("may take longer than a plugin", async () => {
    const deliver = () => new Promise((resolve) => setTimeout(resolve, 100));
    const { engine, create } = await setUp(newDatabase, SENDING, { deliver, limits: { pluginTimeMs: 20 } });
    await create();
    await engine.runDue();
    expect(await engine.nextDueAt()).toBeUndefined();
  });

  it("is retried under the same id, then parked, and an operator can retry it", async () => {
    const attempts = [];
    let isDown = true;
    function deliver({ id, subject }) {
      if (subject !== "2") return;
      attempts.push(id);
      if (isDown) throw new Error("mailbox\0 full");
    }
    const { engine, create, wait } = await setUp(newDatabase, SENDING, {
      deliver,
      retry: { attempts: 3, firstDelayMs: MINUTE },
    });
    const id = await create();
    await wait(2.9);
    expect(attempts).toHaveLength(2);
    await wait(100);
    expect((await engine.parked()).items).toMatchObject([
      { kind: "message", messageId: attempts[0], subject: "2", attempts: 3, error: "mailbox full" },
    ]);
    expect(JSON.stringify([await engine.get(id), await engine.history(id)])).not.toContain("full");
    isDown = false;
    expect(await engine.retry(id)).toEqual({ timers: 0, messages: 1, compensations: 0, calls: 0 });
    await engine.runDue();
    expect([attempts, await engine.nextDueAt()]).toEqual([Array(4).fill(attempts[0]), undefined]);
  });
});

describe.each(STORES)("a reply on %s", (_name, newDatabase) => {
  async function startVote() {
    const test = await setUp(newDatabase, VOTING);
    const id = await test.create();
    await test.engine.runDue();
    const tokens = (to) => test.delivered.filter((message) => message.to === to).map(({ token }) => token);
    return {
      ...test,
      id,
      tokens,
      reply: async (token, text = "yes") => (await test.engine.receive({ token, text })).instance?.state,
    };
  }

  it("raises OnReceive as its token's recipient, and is entered in the tracking table", async () => {
    const { engine, id, tokens, reply, history } = await startVote();
    expect([await reply(tokens("bob")[0]), await reply(tokens("ann")[0])]).toEqual(["Voting", "Done"]);
    expect((await engine.get(id)).data.Doc.text).toBe("bob");
    expect((await history(id))[2]).toMatchObject({ event: "OnReceive", user: "ann", reply: { text: "yes" } });
    expect(JSON.stringify(await history(id))).not.toContain(tokens("ann")[0]);
  });

  it("changes nothing if it is automatic, a repeat, or without a good token", async () => {
    const { engine, id, tokens, reply } = await startVote();
    await engine.change(id, { user: owner });
    await engine.runDue();
    const [first, reminder] = tokens("ann");
    expect(await engine.receive({ token: first, automatic: true })).toEqual({ accepted: false, reason: "automatic" });
    expect(await reply(first)).toBe("Voting");
    for (const token of [
      first,
      reminder,
      undefined,
      "",
      `${id}.${"0".repeat(32)}`,
      tokens("bob")[0].replace(/^./, "f"),
    ]) {
      expect(await engine.receive({ token })).toEqual({ accepted: false, reason: "bad-token" });
    }
    expect((await engine.get(id)).revision).toBe(3);
  });

  it("keeps its token if no row takes it, and loses it when the instance leaves the state", async () => {
    const { engine, id, tokens, reply } = await startVote();
    expect(await codeOf(reply(tokens("ann")[0], "what?"))).toBe("CDOWF_NO_CONDS_MATCHED");
    expect(await reply(tokens("ann")[0])).toBe("Voting");
    await engine.deploy({ name: "other", wdos: WDOS, actionTable: VOTING.with(1, onChange("Voting", "Done")) });
    const other = await engine.create("other", { user: owner });
    await engine.runDue();
    for (const _there of ["and", "back"]) await engine.change(other.id, { user: owner });
    expect([await reply(tokens("ann").at(-1)), (await engine.get(id)).state]).toEqual([undefined, "Voting"]);
  });

  it("that does not count is explained once, and one that is read again is not", async () => {
    const { engine, id, tokens, delivered } = await startVote();
    const [token] = tokens("ann");
    const replies = [{ text: "what?" }, { from: "bob" }, { from: "ANN", text: "yes" }, { text: "yes, really" }];
    const outcomes = [];
    for (const reply of replies.flatMap((each) => [each, each]))
      outcomes.push(
        await engine.receive({ token, ...reply }).then(
          ({ reason }) => reason,
          ({ code }) => code,
        ),
      );
    await engine.runDue();
    expect(outcomes.join()).toBe(
      "CDOWF_NO_CONDS_MATCHED,CDOWF_NO_CONDS_MATCHED,wrong-sender,wrong-sender,,bad-token,bad-token,bad-token",
    );
    expect(delivered.slice(2).map(({ to, text }) => `${to} ${/none of the|own address|too late/.exec(text)}`)).toEqual([
      "ann none of the",
      "ann own address",
      "ann too late",
    ]);
    expect(await engine.sentWith(token)).toMatchObject({ instanceId: id, to: "ann", text: delivered[0].text });
  });

  it("that is a bounce marks its message, once", async () => {
    const { engine, id, delivered, history } = await startVote();
    const bounce = { messageId: delivered[0].id, reason: "550 Gone" };
    expect([await engine.reportBounce(id, bounce), await engine.reportBounce(id, bounce)]).toEqual([true, true]);
    expect(await engine.reportBounce(id, { ...bounce, messageId: id })).toBe(false);
    expect((await engine.get(id)).undelivered).toMatchObject([{ ...bounce, to: [delivered[0].to] }]);
    expect((await history(id)).map(({ event }) => event)).toEqual(["OnCreate", "Undelivered"]);
  });
});

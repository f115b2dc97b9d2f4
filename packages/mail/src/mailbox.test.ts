import { createEngine } from "@actiontable/engine";
import { expect, it, onTestFinished, vi } from "vitest";
import { watchMailbox } from "./index.ts";
import { hasDovecot, mailWith, PASSWORD, startDovecot, startRelay } from "./servers.fixture.ts";

const actionTable = [
  {
    EventType: "OnCreate",
    NewState: "Asked",
    Condition: "true",
    Action: 'session.sendMessage({ to: "boss", subject: "?", track: true })',
  },
  {
    EventType: "OnReceive",
    State: "Asked",
    NewState: "*",
    Condition: "true",
    Action: "Fields.text = session.receivedMessage.text",
  },
];

it.runIf(hasDovecot)(
  "gets past mail that it cannot read or take now, and a connection that drops before the mark",
  async () => {
    const dovecot = await startDovecot();
    const relay = await startRelay(dovecot.port);
    const [delivered, errors] = [[], []];
    let lookUps = 0;
    function addressesOf() {
      if (++lookUps === 1) throw new Error("The directory is down.");
      return ["boss@example.com"];
    }
    const engine = await createEngine({
      database: ":memory:",
      deliver: (message) => delivered.push(message),
      addressesOf,
    });
    onTestFinished(() => engine.close());
    await engine.deploy({ name: "ask", actionTable });
    const { id } = await engine.create("ask", { user: { id: "u" } });
    await engine.runDue();
    engine.subscribe(relay.drop);

    const imap = `imap://flow@127.0.0.1:${relay.port}`;
    await expect(watchMailbox(engine, { imap, password: PASSWORD, mailbox: "None" })).rejects.toThrow(
      /cannot be opened/,
    );
    await using _watcher = await watchMailbox(engine, {
      imap,
      password: PASSWORD,
      pollMs: 200,
      onError: ({ message }) => errors.push(message),
    });
    const headers = ["From: boss@example.com", `In-Reply-To: <${delivered[0].token}@example.com>`];
    await dovecot.append(mailWith([...headers, "Content-Type: text/html"], "<b>".repeat(60_000)));
    await dovecot.append(mailWith(headers, "yes"));
    await vi.waitFor(
      async () =>
        expect((await dovecot.flags()).map((each) => each.replace("Seen", ""))).toEqual([
          "AnsweredFlagged",
          "Answered",
        ]),
      15_000,
    );
    await engine.runDue();
    expect([await engine.get(id), delivered.length]).toMatchObject([
      { revision: 2, data: { Fields: { text: "yes" } } },
      1,
    ]);
    expect(errors.join()).toMatch(/set aside.*directory is down/);
  },
);

import { once } from "node:events";
import { text as readAll } from "node:stream/consumers";
import { createEngine } from "@actiontable/engine";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { expect, it, onTestFinished } from "vitest";
import { createMailer, parseReply, receiveMail } from "./index.ts";

const actionTable = [
  { EventType: "OnCreate", NewState: "Asked", Condition: "true", Action: "session.sendMessage({ ...Fields })" },
  {
    EventType: "OnReceive",
    State: "Asked",
    NewState: "Answered",
    Condition: "true",
    Action: "Fields.answer = `${session.sender}: ${session.receivedMessage.text}`",
  },
];

async function send(Fields, options) {
  const received = [];
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith("nobody") ? new Error("No such user") : undefined),
    async onData(stream, { envelope }, done) {
      received.push({
        recipients: envelope.rcptTo.map(({ address }) => address),
        mail: await PostalMime.parse(await readAll(stream)),
      });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const mailer = createMailer({
    smtp: `smtp://127.0.0.1:${server.server.address().port}`,
    from: "Flow <flow@example.com>",
    ...options,
  });
  const engine = await createEngine({
    database: ":memory:",
    deliver: mailer.deliver,
    delivery: false,
    retry: { attempts: 1 },
  });
  onTestFinished(() => engine.close().then(() => (mailer.close(), server.close())));
  await engine.deploy({ name: "ask", actionTable });
  const { id } = await engine.create("ask", { user: { id: "u" }, data: { Fields } });
  await engine.runDue();
  return { engine, id, received };
}

const mailWith = (headers, body = "") => `${headers.join("\r\n")}\r\n\r\n${body}`;

it("sends a tracked message, and takes its reply as from the recipient, whatever From says", async () => {
  const { engine, id, received } = await send(
    { to: "boss", subject: "Größe?", text: "Say yes", track: true },
    { addressOf: (name) => `${name}@example.com` },
  );
  expect(received).toMatchObject([{ recipients: ["boss@example.com"], mail: { subject: "Größe?" } }]);
  const headers = ["From: someone@example.org", `In-Reply-To: ${received[0].mail.messageId}`];
  expect(await receiveMail(engine, mailWith([...headers, "Auto-Submitted: auto-replied"]))).toEqual({
    accepted: false,
    reason: "automatic",
  });
  expect(await receiveMail(engine, mailWith(["From: boss@example.com"], "yes"))).toEqual({
    accepted: false,
    reason: "bad-token",
  });
  expect(
    (await receiveMail(engine, mailWith(headers, "No.\r\n\r\nOn Monday, Flow wrote:\r\n> Say yes"))).accepted,
  ).toBe(true);
  expect((await receiveMail(engine, mailWith(headers, "yes"))).accepted).toBe(false);
  expect((await engine.get(id)).data.Fields.answer).toBe("boss: No.");
});

it("lets no subject or text add a header or a recipient", async () => {
  const text = "Hello\r\n.\r\nRCPT TO:<evil@example.com>\r\n";
  const { received } = await send({ to: "a@example.com", subject: "Hi\r\nBcc: evil@example.com\r\nX-Evil: 1", text });
  expect(received).toMatchObject([{ recipients: ["a@example.com"], mail: { text: text.replaceAll("\r", "") } }]);
  expect(received[0].mail.headers.filter(({ key }) => /bcc|evil/.test(key))).toEqual([]);
});

it.each([
  "a@example.com, evil@example.com",
  "a@example.com;evil@example.com",
  "Name <evil@example.com>",
  "group:evil@example.com",
  "boss",
])("parks a message to %s", async (to) => {
  const { engine, received } = await send({ to });
  expect([received, (await engine.parked()).items]).toMatchObject([
    [],
    [{ error: expect.stringContaining("not one plain mail address") }],
  ]);
});

it("does not count a message as sent when the server refuses one of its recipients", async () => {
  const { engine } = await send({ to: "a@example.com", cc: "nobody@example.com" });
  expect((await engine.parked()).items).toMatchObject([{ error: expect.stringContaining("nobody@example.com") }]);
});

it.each([
  ["Precedence: auto_reply", true],
  ["X-Autoreply: yes", true],
  ["Return-Path: <>", true],
  ["From: MAILER-DAEMON@example.com", true],
  ["Content-Type: multipart/report; boundary=x", true],
  ["Auto-Submitted: no", false],
])("takes %s as automatic: %s", async (header, automatic) => {
  expect(await parseReply(mailWith([header]))).toMatchObject({ automatic });
});

it.each([
  ["text/plain", "Fine\r\n\r\nOn Mon, 7 Jan 2030, Flow <flow@example.com>\r\nwrote:\r\n\r\n> approve?"],
  ["text/plain", "Flow wrote:\r\n> approve?\r\n\r\nFine\r\n-- \r\nThe office"],
  ["text/plain", "Fine\r\n\r\n-----Original Message-----\r\napprove?"],
  ["text/plain", "Fine\r\n\r\nVon: Flow <flow@example.com>\r\nBetreff: approve?"],
  ["text/html", "<div>Fine</div><div>Flow wrote:</div><blockquote>approve?</blockquote>"],
  ["text/html", "<p>Fine</p><hr><b>From:</b> Flow<br>approve?"],
])("leaves out the quoted original (%#)", async (type, body) => {
  expect((await parseReply(mailWith([`Content-Type: ${type}`], body))).text).toBe("Fine");
});

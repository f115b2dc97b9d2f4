import { createEngine } from "@actiontable/engine";
import { expect, it, onTestFinished } from "vitest";
import { createMailer, parseReply, receiveMail } from "./index.ts";
import { mailWith, startSmtp } from "./servers.fixture.ts";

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

async function send(Fields, { server, count = 1, user = "", ...options } = {}) {
  const { received, port } = await startSmtp(server);
  const errors = [];
  const mailer = createMailer({ smtp: `smtp://${user}127.0.0.1:${port}`, from: "Flow <flow@example.com>", ...options });
  const root = await createEngine({
    database: ":memory:",
    deliver: mailer.deliver,
    delivery: false,
    retry: { firstDelayMs: 60_000 },
    onError: ({ message }) => errors.push(message),
  });
  onTestFinished(() => root.close().then(() => mailer.close()));
  const engine = root.tenant("acme");
  await engine.deploy({ name: "ask", actionTable });
  const create = () => engine.create("ask", { user: { id: "u" }, data: { Fields } });
  const [{ id }] = await Promise.all(Array.from({ length: count }, create));
  await engine.runDue();
  return { root, engine, id, received, errors };
}

it("sends a tracked message, and takes a reply that has its token and is from its recipient", async () => {
  const { root, engine, id, received } = await send(
    { to: "boss", subject: "Größe?", text: "Say yes", track: true },
    {
      addressOf: (name) => `${name}@example.com`,
      otherAddressesOf: (name) => [`${name}@example.org`],
      consoleUrl: "https://example.com/console",
    },
  );
  const link = `https://example.com/console/#/instances/${id}`;
  expect(received).toMatchObject([
    { recipients: ["boss@example.com"], mail: { subject: "Größe?", text: `Say yes\n\n${link}\n` } },
  ]);
  const reply = async (headers, body) =>
    (await receiveMail(root, mailWith([`In-Reply-To: ${received[0].mail.messageId}`, ...headers], body))).reason;
  expect([
    await reply(["From: boss@example.com", "Auto-Submitted: auto-replied"]),
    (await receiveMail(root, mailWith(["From: boss@example.com"], "yes"))).reason,
    await reply(['From: "boss@example.com" <someone@example.org>'], "yes"),
    await reply([], "yes"),
    await reply(["From: Boss@Example.org"], `No.\r\n\r\nSay yes\r\n\r\n${link}`),
    await reply(["From: boss@example.com"], "yes"),
  ]).toEqual(["automatic", "bad-token", "wrong-sender", "wrong-sender", undefined, "bad-token"]);
  expect((await engine.get(id)).data.Fields.answer).toBe("boss: No.");
  expect((await engine.history(id)).items[1].error.message).toContain("someone@example.org");
});

it("sends 100 messages to a server that allows three connections", async () => {
  const { received, errors } = await send({ to: "a@example.com" }, { count: 100, server: { maxClients: 3 } });
  expect([received.length, errors]).toEqual([100, []]);
});

it.each([
  ["busy@example.com", {}, "450"],
  ["a@example.com", { user: "flow@", password: "wrong" }, "Wrong password"],
])("keeps trying a message to %s with %j, and reports it", async (to, options, reason) => {
  const { engine, errors } = await send({ to }, options);
  expect([(await engine.parked()).items, errors]).toEqual([[], [expect.stringContaining(reason)]]);
  expect(await engine.nextDueAt()).toBeDefined();
});

it.each([
  ["failed", [{ to: ["a@example.com"], subject: "Hi", reason: "550 No such user" }]],
  ["delayed", []],
])("reads a report that a mail has %s", async (action, undelivered) => {
  const { root, engine, id, received } = await send({ to: "a@example.com", cc: "b@example.com", subject: "Hi" });
  const status = `Reporting-MTA: dns; example.com\r\n\r\nFinal-Recipient: rfc822; a@example.com\r\nAction: ${action}\r\nDiagnostic-Code: smtp; 550 No such\r\n user`;
  const parts = [
    ["text/plain", "Sorry."],
    ["message/delivery-status", status],
    ["message/rfc822", received[0].raw],
  ];
  const body = `${parts.map(([type, text]) => `--b\r\n${mailWith([`Content-Type: ${type}`], text)}\r\n`).join("")}--b--`;
  await receiveMail(root, mailWith(["Content-Type: multipart/report; report-type=delivery-status; boundary=b"], body));
  expect((await engine.get(id)).undelivered).toMatchObject(undelivered);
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

it("sends the others one copy when the server refuses one recipient", async () => {
  const { engine, id, received, errors } = await send({ to: "a@example.com", cc: "nobody@example.com" });
  expect([(await engine.parked()).items, errors]).toMatchObject([
    [{ to: ["nobody@example.com"] }],
    [expect.stringContaining("550")],
  ]);
  await engine.retry(id);
  await engine.runDue();
  expect(received.map(({ recipients }) => recipients)).toEqual([["a@example.com"]]);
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

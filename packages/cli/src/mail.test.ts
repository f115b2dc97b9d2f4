import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { hasDovecot, mailWith, PASSWORD, startDovecot, startSmtp } from "../../mail/src/servers.fixture.ts";
import { BIN, project } from "./cli.fixture.ts";

const ask =
  'session.ask({ any: [{ user: "boss@example.com" }], message: { subject: "Claim", text: "Reply approve or reject." } })';
const claim = {
  name: "claim",
  commands: { approve: {} },
  actionTable: [
    { EventType: "OnCreate", NewState: "Asked", Condition: "true", Action: ask },
    {
      EventType: "OnChange",
      State: "Asked",
      NewState: "Approved",
      Condition: 'session.decision === "approve"',
      Flags: "8",
    },
  ],
};
const CLAIMS = 20;

it.runIf(hasDovecot)("approves by mail with no code, and loses and repeats no reply when it is killed", async () => {
  const [smtp, dovecot] = await Promise.all([startSmtp({ authOptional: false }), startDovecot()]);
  const { folder } = project({ "claim.json": claim });
  async function serve() {
    const line = `serve claim.json --json --port 0 --smtp smtp://flow@127.0.0.1:${smtp.port} --mail-from flow@example.com --imap imap://flow@127.0.0.1:${dovecot.port} --public-url https://example.com`;
    const env = { ACTIONTABLE_SMTP_PASSWORD: PASSWORD, ACTIONTABLE_IMAP_PASSWORD: PASSWORD };
    const child = spawn(process.execPath, [BIN, ...line.split(" ")], {
      cwd: folder,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => child.kill("SIGKILL"));
    const { url, token } = JSON.parse(String(await once(child.stdout, "data")));
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
    const api = async (path, init) => (await fetch(`${url}/api${path}`, { headers, ...init })).json();
    return { api, stop: (signal) => (child.kill(signal), once(child, "exit")) };
  }

  const first = await serve();
  const ids = [];
  while (ids.length < CLAIMS)
    ids.push((await first.api("/instances", { method: "POST", body: '{"definition":"claim"}' })).id);
  await vi.waitFor(() => expect(smtp.received).toHaveLength(CLAIMS), 15_000);
  expect(smtp.received.map(({ mail }) => mail.text).join()).toContain(
    `https://example.com/console/#/instances/${ids[0]}`,
  );
  const replies = smtp.received.map(({ mail }) =>
    mailWith(["From: boss@example.com", `In-Reply-To: ${mail.messageId}`], `Approve.\r\n\r\n${mail.text}`),
  );
  await dovecot.append(replies.shift());
  await vi.waitFor(async () => expect(await dovecot.flags()).toEqual(["AnsweredSeen"]), 15_000);
  for (const [at, reply] of replies.entries()) {
    await dovecot.append(reply);
    if (at === CLAIMS / 2) await first.stop("SIGKILL");
  }

  const second = await serve();
  await vi.waitFor(async () => expect((await dovecot.flags()).filter(Boolean)).toHaveLength(CLAIMS), 15_000);
  for (const id of ids)
    expect((await second.api(`/instances/${id}/history`)).items).toMatchObject([{}, { to: "Approved", comment: null }]);
  expect(await second.stop("SIGTERM")).toEqual([0, null]);
});

it.each([
  ["--smtp smtp://u:secret@127.0.0.1:1 --mail-from a@example.com", "set ACTIONTABLE_SMTP_PASSWORD"],
  ["--imap imap://u@127.0.0.1:1", "Set ACTIONTABLE_IMAP_PASSWORD"],
  ["--smtp smtp://127.0.0.1:1", "go together"],
  ["--smtp example.com --mail-from a@example.com", "must be a URL like"],
])("refuses serve %s", (flags, remedy) => {
  expect(project().run(`serve ${flags}`)).toMatchObject({ status: 1, stderr: expect.stringContaining(remedy) });
});

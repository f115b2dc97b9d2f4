import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { ImapFlow } from "imapflow";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { onTestFinished, vi } from "vitest";

const DOVECOT = "/usr/sbin/dovecot";
export const hasDovecot = existsSync(DOVECOT) || Boolean(process.env.CI);
export const PASSWORD = "p/ss#1";

export const mailWith = (headers, body = "") => `${headers.join("\r\n")}\r\n\r\n${body}`;

/** It refuses `nobody…` for good, and `busy…` for now. */
export async function startSmtp(options) {
  const received = [];
  const refusal = (address) =>
    /^(nobody|busy)/.test(address)
      ? Object.assign(new Error(`Not for ${address}`), { responseCode: address.startsWith("busy") ? 450 : 550 })
      : undefined;
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 10,
    onAuth: ({ username, password }, _session, done) =>
      password === PASSWORD ? done(null, { user: username }) : done(new Error("Wrong password")),
    onRcptTo: ({ address }, _session, done) => done(refusal(address)),
    async onData(stream, { envelope }, done) {
      const raw = await readAll(stream);
      received.push({
        raw,
        recipients: envelope.rcptTo.map(({ address }) => address),
        mail: await PostalMime.parse(raw),
      });
      done();
    },
    ...options,
  });
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return { received, port: server.server.address().port };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function dovecotSettings(folder, port) {
  const { username, uid, gid } = userInfo();
  // It refuses to keep mail as root, and only root can become its own users.
  const unprivileged = `
    default_internal_user = ${username}
    default_login_user = ${username}
    default_internal_group = ${gid}`;
  return `
    base_dir = ${folder}/run
    state_dir = ${folder}/state
    log_path = ${folder}/log
    protocols = imap
    listen = 127.0.0.1
    ssl = no
    auth_failure_delay = 0
    first_valid_uid = 1
    mail_location = maildir:${folder}/mail/%u
    ${uid === 0 ? "" : unprivileged}
    passdb {
      driver = static
      args = "password=${PASSWORD}"
    }
    userdb {
      driver = static
      args = ${uid === 0 ? "uid=65534 gid=65534" : `uid=${uid} gid=${gid}`}
    }
    service anvil {
      chroot =
    }
    service imap-login {
      chroot =
      inet_listener imap {
        port = ${port}
      }
    }
  `;
}

export async function startDovecot() {
  const folder = mkdtempSync(join(tmpdir(), "actiontable-imap-"));
  const port = await freePort();
  mkdirSync(join(folder, "mail"));
  for (const each of [folder, join(folder, "mail")]) chmodSync(each, 0o777);
  writeFileSync(join(folder, "dovecot.conf"), dovecotSettings(folder, port));
  const server = spawn(DOVECOT, ["-F", "-c", join(folder, "dovecot.conf")], { stdio: ["ignore", "ignore", "inherit"] });
  const ended = once(server, "exit");
  onTestFinished(async () => {
    server.kill();
    await ended;
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });
  const client = await vi.waitFor(async () => {
    const opened = new ImapFlow({
      host: "127.0.0.1",
      port,
      secure: false,
      logger: false,
      auth: { user: "flow", pass: PASSWORD },
    });
    await opened.on("error", () => {}).connect();
    return opened;
  }, 10_000);
  await client.mailboxOpen("INBOX");
  onTestFinished(() => client.close());
  return {
    port,
    append: (raw) => client.append("INBOX", raw),
    async flags() {
      await client.noop();
      const mails = await client.fetchAll("1:*", { flags: true });
      return mails.map(({ flags }) =>
        [...flags]
          .filter((flag) => flag !== "\\Recent")
          .toSorted()
          .join("")
          .replaceAll("\\", ""),
      );
    },
  };
}

/** Passes connections on to a port, until `drop` cuts those that are open. */
export async function startRelay(target) {
  const sockets = [];
  const server = createServer((socket) => {
    const onward = connect(target, "127.0.0.1");
    sockets.push(socket, onward);
    socket
      .on("error", () => {})
      .pipe(onward.on("error", () => {}))
      .pipe(socket);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const drop = () => sockets.splice(0).forEach((socket) => socket.destroy());
  onTestFinished(() => (drop(), void server.close()));
  return { port: server.address().port, drop };
}

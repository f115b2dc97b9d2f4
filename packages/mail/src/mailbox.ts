import { setTimeout as sleep } from "node:timers/promises";
import { ActionTableError, type Engine, type ErrorCode, type Tenant } from "@actiontable/engine";
import { ImapFlow, type ImapFlowOptions } from "imapflow";
import { checkSize, receiveMail } from "./reply.ts";
import { isLoopback, loginOf } from "./server-url.ts";

export interface MailboxOptions {
  /** An `imap://` or `imaps://` URL, or imapflow's options. A function gives them for each connection, as OAuth needs. */
  imap: string | ImapFlowOptions | (() => ImapFlowOptions | Promise<ImapFlowOptions>);
  /** For a URL that has only the user. */
  password?: string | undefined;
  /** Default: INBOX. */
  mailbox?: string | undefined;
  /** How often to look, beside the server's own notices, and to try again. Default: 30,000. */
  pollMs?: number | undefined;
  /** Default: standard error. */
  onError?: ((error: unknown) => void) | undefined;
}

export interface MailboxWatcher extends AsyncDisposable {
  /** Finishes the mail under way. Call it before the engine's. */
  close(): Promise<void>;
}

// System flags, since Exchange keeps no others. Someone who reads a mail in the mailbox does not set this one.
const HANDLED = ["\\Answered", "\\Seen"];
const SET_ASIDE = ["\\Answered", "\\Flagged"];
const NOT_OURS = ["\\Answered"];

/** These say nothing of the mail itself, so it is read again. */
const PASSING = new Set<ErrorCode>(["STORE_ERROR", "INTERRUPTED", "BUSY", "CLOSED", "PLUGIN_NOT_REGISTERED"]);
const FIRST_RETRY_MS = 250;

function optionsOf(url: string, password: string | undefined): ImapFlowOptions {
  const { host, secure, port = secure ? 993 : 143, user, pass } = loginOf(url, "imap");
  if (!user || !(pass || password))
    throw new ActionTableError(
      "INVALID_SETUP",
      "The imap setting needs a user, as in imaps://user@host, and a password.",
    );
  return {
    host,
    port,
    secure,
    auth: { user, pass: pass || password },
    ...(!secure && !isLoopback(host) && { doSTARTTLS: true }),
  };
}

class Watcher implements MailboxWatcher {
  readonly #engine: Engine | Tenant;
  readonly #mailbox: string;
  readonly #pollMs: number;
  readonly #onError: (error: unknown) => void;
  readonly #connection: Exclude<MailboxOptions["imap"], string>;
  #client: ImapFlow | undefined;
  #watching: Promise<void> | undefined;
  #waking = new AbortController();
  readonly #closing = new AbortController();

  constructor(
    engine: Engine | Tenant,
    { imap, password, mailbox = "INBOX", pollMs = 30_000, onError }: MailboxOptions,
  ) {
    this.#engine = engine;
    this.#mailbox = mailbox;
    this.#pollMs = pollMs;
    this.#onError = onError ?? ((error) => console.error("ActionTable:", error));
    this.#connection = typeof imap === "string" ? optionsOf(imap, password) : imap;
  }

  /** A server that cannot be reached may come back. A refused login or mailbox is a mistake in the settings. */
  async start(): Promise<this> {
    await this.#connect().catch((error: ActionTableError) => {
      if ((error.cause as { responseStatus?: string }).responseStatus === "NO") throw error;
    });
    this.#watching = this.#watch();
    return this;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#waking.abort();
    await this.#watching;
    this.#client?.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #connect(): Promise<ImapFlow> {
    this.#client?.close();
    try {
      const options = typeof this.#connection === "function" ? await this.#connection() : this.#connection;
      const client = (this.#client = new ImapFlow({ logger: false, autoIdleDelay: 100, ...options }));
      client.on("error", () => this.#waking.abort());
      client.on("close", () => this.#waking.abort());
      client.on("exists", () => this.#waking.abort());
      await client.connect();
      await client.mailboxOpen(this.#mailbox);
      return client;
    } catch (cause) {
      this.#client?.close();
      this.#client = undefined;
      const { message, responseText = message } = cause as Error & { responseText?: string };
      throw new ActionTableError("INVALID_SETUP", `The mailbox ${this.#mailbox} cannot be opened: ${responseText}`, {
        cause,
      });
    }
  }

  async #watch(): Promise<void> {
    const { signal: closing } = this.#closing;
    for (let failures = 0; !closing.aborted;) {
      try {
        const client = this.#client?.usable ? this.#client : await this.#connect();
        this.#waking = new AbortController();
        await this.#readAll(client);
        failures = 0;
      } catch (error) {
        this.#client?.close();
        this.#onError(error);
        failures++;
      }
      const delay = failures > 0 ? Math.min(FIRST_RETRY_MS * 2 ** failures, this.#pollMs) : this.#pollMs;
      const signal = failures > 0 || closing.aborted ? closing : this.#waking.signal;
      await sleep(delay, undefined, { signal }).catch(() => {});
    }
  }

  async #readAll(client: ImapFlow): Promise<void> {
    const uids = await client.search({ answered: false, deleted: false }, { uid: true });
    if (!uids) throw new Error(`The mailbox ${this.#mailbox} cannot be searched.`);
    for (const uid of uids) {
      const flags = this.#closing.signal.aborted ? undefined : await this.#read(client, String(uid));
      if (flags && !(await client.messageFlagsAdd(String(uid), flags, { uid: true })))
        throw new Error(`Mail ${uid} in ${this.#mailbox} cannot be marked as handled. It will be read again.`);
    }
  }

  /** Gives the flags to set, once what the mail does is on disk. Undefined if it has to be read again. */
  async #read(client: ImapFlow, uid: string): Promise<string[] | undefined> {
    try {
      const { size = 0 } = (await client.fetchOne(uid, { size: true }, { uid: true })) || {};
      checkSize(size);
      const { source } = (await client.fetchOne(uid, { source: true }, { uid: true })) || {};
      const result = source && (await receiveMail(this.#engine, source));
      return result && (!result.accepted && result.reason === "bad-token" ? NOT_OURS : HANDLED);
    } catch (cause) {
      if (!client.usable) throw cause;
      const { code, message, instanceId } = cause as ActionTableError;
      const isFinal = cause instanceof ActionTableError && !PASSING.has(code);
      // The table has refused it. That is in the history, and its sender has been told.
      if (isFinal && instanceId) return HANDLED;
      const fate = isFinal ? "has been flagged and set aside" : "will be read again";
      this.#onError(new Error(`Mail ${uid} in ${this.#mailbox} ${fate}: ${message}`, { cause }));
      return isFinal ? SET_ASIDE : undefined;
    }
  }
}

/** Hands each mail in an IMAP mailbox to `receiveMail`, and marks it as answered after its commit. */
export async function watchMailbox(engine: Engine | Tenant, options: MailboxOptions): Promise<MailboxWatcher> {
  return new Watcher(engine, options).start();
}

import type { IncomingMessage } from "node:http";
import { closedObject } from "@actiontable/schema";
import type { HonoRequest } from "hono";
import * as z from "zod";
import { HttpProblem } from "./problems.ts";

export interface ServerLimits {
  /** Default: 20 MB. */
  bodyBytes: number;
  /** Requests being worked on. Default: 1024. */
  requests: number;
  /** Open event streams. Default: 1024. */
  streams: number;
}

export const limitsSchema: z.ZodType<ServerLimits> = closedObject({
  bodyBytes: z
    .int()
    .min(1)
    .default(20 * 2 ** 20),
  requests: z.int().min(1).default(1024),
  streams: z.int().min(0).default(1024),
});

/** The bodies of all the requests being worked on may add up to this many of the largest. */
const LARGEST_BODIES = 8;
const SMALL_BODY_BYTES = 64 * 1024;

export const busy = (): HttpProblem =>
  new HttpProblem(503, "BUSY", "The server is at its limit. Try again in a moment.");

/** Node's request. Express's middleware leaves on it the body that it has read. */
type Incoming = IncomingMessage & { body?: unknown };
type ReadJson = (request: HonoRequest, incoming: Incoming | undefined) => Promise<unknown>;

/** Refuses at once what is past the limits, so that nothing queues without bound. */
export class Admission {
  readonly #limits: ServerLimits;
  #requests = 0;
  #bytes = 0;

  constructor(limits: ServerLimits) {
    this.#limits = limits;
  }

  /** `work` gets the function that reads a request's JSON. */
  async admit(work: (readJson: ReadJson) => Promise<Response>): Promise<Response> {
    if (this.#requests >= this.#limits.requests) throw busy();
    const { bodyBytes } = this.#limits;
    let held = 0;
    const hold = (bytes: number): void => {
      held += bytes;
      this.#bytes += bytes;
      if (held > bodyBytes)
        throw new HttpProblem(413, "TOO_LARGE", `The body is larger than ${bodyBytes} bytes. Send less.`);
      if (this.#bytes > bodyBytes * LARGEST_BODIES) throw busy();
    };
    this.#requests++;
    try {
      return await work((request, incoming) => readJson(request, incoming, bodyBytes, hold));
    } finally {
      this.#requests--;
      this.#bytes -= held;
    }
  }
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

async function readJson(
  request: HonoRequest,
  incoming: Incoming | undefined,
  bodyBytes: number,
  hold: (bytes: number) => void,
): Promise<unknown> {
  // A browser cannot send this type to another site without asking first, which protects hosts that use cookies.
  if (!/^application\/json\s*(;|$)/i.test(request.header("content-type") ?? "")) {
    throw new HttpProblem(415, "INVALID_DATA", "Send the body as JSON, with Content-Type: application/json.");
  }
  const length = Number(request.header("content-length") ?? NaN);
  const chunks: Uint8Array[] = [];
  // A large body counts as it arrives, or a few clients that only announce one would use up the room of all.
  const isSmall = length <= SMALL_BODY_BYTES;
  if (isSmall || length > bodyBytes) hold(length);
  const read = incoming?.readableEnded ? incoming.body : undefined;
  if (read !== undefined && typeof read !== "string" && !(read instanceof Uint8Array)) return read;
  // Hono keeps a body that the host's middleware has read.
  const isAtHand = isSmall || read !== undefined || request.raw.bodyUsed;
  try {
    for await (const chunk of isAtHand ? [] : (request.raw.body ?? [])) {
      hold(chunk.length);
      chunks.push(chunk);
    }
    const bytes =
      read !== undefined ? Buffer.from(read) : isAtHand ? await request.arrayBuffer() : Buffer.concat(chunks);
    if (bytes.byteLength > bodyBytes) hold(bytes.byteLength);
    return JSON.parse(utf8.decode(bytes) || "{}");
  } catch (error) {
    if (error instanceof HttpProblem) throw error;
    throw new HttpProblem(400, "INVALID_DATA", `The body is not JSON in UTF-8: ${(error as Error).message}`);
  }
}

import * as z from "zod";
import { json } from "./route.ts";

// Long work answers at its end, or, if the client asks for it, with a line of JSON at each stage.

export const LINES = "application/x-ndjson";
const PROGRESS_MS = 100;

export const withProgress = (result: z.ZodType): Record<string, z.ZodType> => ({
  "application/json": result,
  [LINES]: z.string().describe("A line with { progress } now and then, and a last one with { result } or { problem }."),
});

export interface Watching {
  signal: AbortSignal;
  onProgress(progress: object): void;
}

/** The work stops when its client goes away. What it refuses before its first progress gets its own status. */
export function answerWithProgress(
  request: Request,
  work: (watching: Watching) => Promise<unknown>,
  toProblem: (error: unknown) => Response,
): Promise<Response> {
  const gone = new AbortController();
  const signal = AbortSignal.any([request.signal, gone.signal]);
  const unlessGone = (error: unknown): Response => (signal.aborted ? json(null) : toProblem(error));
  if (!request.headers.get("accept")?.includes(LINES)) return work({ signal, onProgress() {} }).then(json, unlessGone);
  const { promise: answer, resolve } = Promise.withResolvers<Response>();
  let lines: ReadableStreamDefaultController<Uint8Array>;
  const body = new ReadableStream<Uint8Array>({
    start: (controller) => void (lines = controller),
    cancel: () => gone.abort(),
  });
  let sentAt: number | undefined;
  function send(line: object): void {
    const isFirst = sentAt === undefined;
    sentAt = performance.now();
    if (isFirst)
      resolve(
        new Response(body, {
          headers: { "content-type": LINES, "cache-control": "no-store", "x-accel-buffering": "no" },
        }),
      );
    if (!gone.signal.aborted) lines.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
  }
  const onProgress = (progress: object): unknown =>
    performance.now() - (sentAt ?? -Infinity) > PROGRESS_MS && send({ progress });
  void work({ signal, onProgress })
    .then(
      (result) => send({ result }),
      async (error: unknown) =>
        sentAt === undefined ? resolve(unlessGone(error)) : send({ problem: await unlessGone(error).json() }),
    )
    .then(() => gone.signal.aborted || lines.close());
  return answer;
}

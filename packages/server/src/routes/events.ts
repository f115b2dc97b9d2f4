import type { UnderlyingSource } from "node:stream/web";
import { closedObject } from "@actiontable/schema";
import * as z from "zod";
import { busy } from "../admission.ts";
import { readerOf } from "../caller.ts";
import { entryFor } from "../host-failures.ts";
import { route, type Route } from "../route.ts";

const KEEP_ALIVE_MS = 20_000;
/** The client then connects again, and so shows again that it is still let in. */
const STREAM_MS = 5 * 60_000;
/** A client that falls this far behind is cut off, and reads what it missed from the lists. */
const UNREAD_BYTES = 1024 * 1024;

/** Streams end when `shutdown` aborts. */
export function eventsRoute(maxStreams: number, shutdown: AbortSignal | undefined): Route {
  const enders = new Set<() => void>();
  shutdown?.addEventListener("abort", () => enders.forEach((end) => end()));
  return route({
    method: "get",
    path: "/events",
    operationId: "streamEvents",
    summary: "Server-sent events: { instance, entry } for each history entry that you may read",
    query: closedObject({ instance: z.string().optional(), definition: z.string().optional() }),
    answer: { "text/event-stream": z.string() },
    async handle({ engine, caller, query }) {
      if (enders.size >= maxStreams || shutdown?.aborted) throw busy();
      let release = (): void => {};
      const source: UnderlyingSource<Uint8Array> = {
        cancel: () => release(),
        start(controller) {
          const end = (): void => (release(), controller.close());
          const send = (text: string): void =>
            (controller.desiredSize ?? 0) > 0 ? controller.enqueue(Buffer.from(text)) : end();
          const unsubscribe = engine.subscribe(
            ({ instance, entry }) => {
              const { id, definition } = instance;
              if (id === (query.instance ?? id) && definition === (query.definition ?? definition))
                send(`data: ${JSON.stringify({ instance, entry: entryFor(caller, entry) })}\n\n`);
            },
            { ...readerOf(caller), allEngines: true },
          );
          const timers = [setInterval(() => send(":\n\n"), KEEP_ALIVE_MS).unref(), setTimeout(end, STREAM_MS).unref()];
          release = () => {
            unsubscribe();
            timers.forEach(clearTimeout);
            enders.delete(end);
          };
          enders.add(end);
          send("retry: 1000\n\n");
        },
      };
      const body = new ReadableStream(source, new ByteLengthQueuingStrategy({ highWaterMark: UNREAD_BYTES }));
      return new Response(body, {
        headers: { "content-type": "text/event-stream", "cache-control": "no-store", "x-accel-buffering": "no" },
      });
    },
  });
}

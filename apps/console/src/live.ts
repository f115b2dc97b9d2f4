import { useQueryClient } from "@tanstack/react-query";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useState } from "react";
import { request } from "./api.ts";

const RECONNECT_MS = 2000;
/** A busy engine must not make the page read without pause. */
const REFRESH_MS = 400;

/** Reads everything on the page again when the engine commits something. Tells whether the stream is up. */
export function useLiveUpdates(): boolean {
  const client = useQueryClient();
  const [isLive, setLive] = useState(true);
  useEffect(() => {
    const controller = new AbortController();
    let isStale = false;
    const refresher = setInterval(() => {
      if (!isStale || client.isFetching() > 0) return;
      isStale = false;
      void client.invalidateQueries();
    }, REFRESH_MS);

    // EventSource cannot send a token.
    async function follow(): Promise<void> {
      const { body } = await request("/events", { signal: controller.signal });
      setLive(true);
      isStale = true;
      const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
      while (events && !(await events.read()).done) isStale = true;
    }

    async function keepFollowing(): Promise<void> {
      while (!controller.signal.aborted) {
        await follow().catch(() => setLive(false));
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
      }
    }

    void keepFollowing();
    return () => {
      controller.abort();
      clearInterval(refresher);
    };
  }, [client]);
  return isLive;
}

import { useQueryClient } from "@tanstack/react-query";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useState } from "react";
import { type Caller, request } from "./api.ts";

const RECONNECT_MS = 2000;
/** A busy engine must not make the page read without pause. */
const REFRESH_MS = 400;

type News = "changed" | "lost";

/** EventSource cannot send a token. */
async function keepFollowing(signal: AbortSignal, tell: (news: News) => void): Promise<void> {
  async function follow(): Promise<void> {
    const { body } = await request("/events", { signal });
    tell("changed");
    const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
    while (events && !(await events.read()).done) tell("changed");
  }
  while (!signal.aborted) {
    await follow().catch(() => signal.aborted || tell("lost"));
    if (!signal.aborted) await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}

/**
 * Reads everything on the page again when the engine commits something. Tells whether the stream is up. A browser has
 * six connections to a server, so one tab follows the stream for all. Where there are no locks to choose it, as
 * without TLS, it is the tab that has the focus.
 */
export function useLiveUpdates({ tenant, user }: Caller): boolean {
  const client = useQueryClient();
  const [isLive, setLive] = useState(true);
  useEffect(() => {
    const name = `actiontable events ${JSON.stringify([location.pathname, tenant, user.id])}`;
    const [tabs, ended] = [new BroadcastChannel(name), new AbortController()];
    let [isStale, isUntold] = [false, false];
    const hear = (news: News): void => (setLive(news === "changed"), void (isStale ||= news === "changed"));
    function tell(news: News): void {
      hear(news);
      if (news === "lost") tabs.postMessage(news);
      else isUntold = true;
    }
    tabs.addEventListener("message", ({ data }) => hear(data));
    const refresher = setInterval(() => {
      if (isUntold) tabs.postMessage("changed" satisfies News);
      isUntold = false;
      if (!isStale || document.hidden || client.isFetching({ stale: true }) > 0) return;
      isStale = false;
      void client.invalidateQueries();
    }, REFRESH_MS);

    function followWhileFocused(): void {
      const blurred = new AbortController();
      addEventListener("blur", () => blurred.abort(), { once: true });
      void keepFollowing(AbortSignal.any([ended.signal, blurred.signal]), tell);
    }
    if (isSecureContext)
      navigator.locks.request(name, { signal: ended.signal }, () => keepFollowing(ended.signal, tell)).catch(() => {});
    else addEventListener("focus", followWhileFocused, ended);
    if (!isSecureContext && document.hasFocus()) followWhileFocused();
    return () => {
      ended.abort();
      tabs.close();
      clearInterval(refresher);
    };
  }, [client, tenant, user.id]);
  return isLive;
}

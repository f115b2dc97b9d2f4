import { type ReactNode, useEffect } from "react";
import { ErrorNotice } from "./status.tsx";

const BROKEN_PAGE = new Error("This page could not be shown. The server may be away, or have been upgraded.");
const RETRY_MS = 3000;
const RELOADED_KEY = "actiontable-reloaded";
/** So that a page which is broken for good does not reload without end. */
const BETWEEN_RELOADS_MS = 30_000;

/** A browser never asks again for a script that it failed to load. So the page is reloaded once the server is back. */
export function BrokenPage({ error }: { error: unknown }): ReactNode {
  useEffect(() => {
    if (!/import|preload/i.test(String(error))) return undefined;
    const timer = setInterval(async () => {
      const isBack = await fetch("./").then(
        ({ ok }) => ok,
        () => false,
      );
      if (!isBack || Date.now() - Number(sessionStorage.getItem(RELOADED_KEY)) < BETWEEN_RELOADS_MS) return;
      sessionStorage.setItem(RELOADED_KEY, `${Date.now()}`);
      location.reload();
    }, RETRY_MS);
    return () => clearInterval(timer);
  }, [error]);
  return <ErrorNotice error={BROKEN_PAGE} retry={() => location.reload()} />;
}

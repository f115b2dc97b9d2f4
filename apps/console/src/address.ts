import { useSyncExternalStore } from "react";

// The whole address is in the fragment, `#/instances?state=Open`, so that a link works wherever the server is mounted.

export interface Address {
  segments: string[];
  query: URLSearchParams;
}

function subscribe(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

export function useAddress(): Address {
  const [target = "", search] = useSyncExternalStore(subscribe, () => location.hash)
    .slice(2)
    .split("?");
  const decode = (segment: string): string => new URLSearchParams(`=${segment}`).get("") ?? "";
  return { segments: target.split("/").map(decode), query: new URLSearchParams(search) };
}

export function goTo(target: string): void {
  location.hash = target;
}

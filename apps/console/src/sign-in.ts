// The token lasts while any of the console's tabs is open, and no longer: each keeps its own, and they tell each other.

const TOKEN_KEY = "actiontable-token";

type Message = { kind: "wanted" | "out" } | { kind: "in"; token: string };

const tabs = new BroadcastChannel(`actiontable sign-in ${location.pathname}`);
const listeners = new Set<() => void>();

export const currentToken = (): string | null => sessionStorage.getItem(TOKEN_KEY);

export function onTokenChange(listener: () => void): void {
  listeners.add(listener);
}

function take(token: string): void {
  if (token === currentToken()) return;
  sessionStorage.setItem(TOKEN_KEY, token);
  for (const listener of listeners) listener();
}

export function signIn(token: string): void {
  take(token);
  tabs.postMessage({ kind: "in", token } satisfies Message);
}

/** What was typed goes too. */
function forget(): void {
  sessionStorage.clear();
  location.reload();
}

export function signOut(): void {
  tabs.postMessage({ kind: "out" } satisfies Message);
  forget();
}

tabs.addEventListener("message", ({ data }: MessageEvent<Message>) => {
  const token = currentToken();
  if (data.kind === "in") take(data.token);
  else if (data.kind === "out") forget();
  else if (token) tabs.postMessage({ kind: "in", token } satisfies Message);
});

/** `actiontable serve` prints an address with the token in its fragment, which no server or log ever sees. */
function takeFromAddress(before: string): void {
  const given = /^#token=(.+)/.exec(location.hash)?.[1];
  if (!given) return;
  history.replaceState(null, "", new URL(before).hash.replace(/^(#token=.*)?$/, "#/"));
  signIn(given);
}

takeFromAddress(location.href);
addEventListener("hashchange", ({ oldURL }) => takeFromAddress(oldURL));
if (!currentToken()) tabs.postMessage({ kind: "wanted" } satisfies Message);

import { QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { type ApiError, token } from "./api.ts";
import { App } from "./app.tsx";
import "./styles/index.css";

// `actiontable serve` prints an address with the token in its fragment, which no server or log ever sees.
function takeToken(): boolean {
  const given = /^#token=(.+)/.exec(location.hash)?.[1];
  if (!given) return false;
  token.set(given);
  history.replaceState(null, "", "#/");
  return true;
}
takeToken();
addEventListener("hashchange", () => takeToken() && location.reload());

const client: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, { queryKey }) {
      if ((error as ApiError).status === 401 && queryKey[0] !== "/me") void client.resetQueries({ queryKey: ["/me"] });
    },
  }),
  defaultOptions: {
    // The interval brings in what is no history entry, such as a deploy or a parked message.
    queries: { retry: false, refetchInterval: 15_000, staleTime: 300, networkMode: "always" },
    mutations: { networkMode: "always", onSettled: () => void client.invalidateQueries() },
  },
});

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={client}>
    <App />
  </QueryClientProvider>,
);

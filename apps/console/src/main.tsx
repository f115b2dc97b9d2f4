import { QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import type { ApiError } from "./api.ts";
import { App } from "./app.tsx";
import { onTokenChange } from "./sign-in.ts";
import "./styles/index.css";

/** The interval brings in what is no history entry, such as a deploy. After a failure it is short, so that a page recovers. */
const [POLL_MS, RETRY_MS] = [15_000, 3000];

const client: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, { queryKey }) {
      if ((error as ApiError).status === 401 && queryKey[0] !== "/me") void client.resetQueries({ queryKey: ["/me"] });
    },
  }),
  defaultOptions: {
    queries: {
      retry: false,
      refetchInterval: ({ state }) => ((state.error as ApiError | null)?.isPassing ? RETRY_MS : POLL_MS),
      staleTime: 300,
      networkMode: "always",
    },
    mutations: { networkMode: "always", onSettled: () => void client.invalidateQueries() },
  },
});

onTokenChange(() => void client.resetQueries());

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={client}>
    <App />
  </QueryClientProvider>,
);

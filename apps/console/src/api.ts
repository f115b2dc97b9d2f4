import type { Page, User } from "@actiontable/engine";
import type { WholeDefinition } from "@actiontable/schema";
import {
  type InfiniteData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useQuery,
  type UseQueryResult,
} from "@tanstack/react-query";
import { currentToken } from "./sign-in.ts";

export interface Caller {
  tenant?: string;
  user: Required<User>;
  operator: boolean;
}

export class ApiError extends Error {
  readonly status: number;
  readonly code: string | undefined;
  /** The one that is at fault, like `Lines[2].text`. */
  attribute: string | undefined;
  /** The connection, a proxy or the database failed. The request may have had its effect, and may work later. */
  readonly isPassing: boolean;

  constructor(status: number, message: string, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
    this.isPassing = code === undefined ? status === 0 || status >= 500 : status === 503;
  }
}

type Query = Record<string, string | number | boolean | undefined>;

const PATIENCE_MS = { read: 10_000, send: 40_000 };
/** How far the server's clock is ahead of the browser's. */
let clockLead = 0;

export const serverNow = (): number => Date.now() + clockLead;

export interface Sending {
  method?: string;
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** It may take the server minutes to begin its answer. */
  isLong?: boolean;
}

/** Each inserted value stays one segment of the path. */
export function path(parts: TemplateStringsArray, ...values: string[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

export function withQuery(base: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return given.length === 0
    ? base
    : `${base}${base.includes("?") ? "&" : "?"}${new URLSearchParams(given as string[][])}`;
}

function unreachable(): never {
  throw new ApiError(0, "The server cannot be reached. Check your connection, and that the server is running.");
}

export async function request(
  target: string,
  { body, headers, signal, isLong, method = body === undefined ? "GET" : "POST" }: Sending = {},
): Promise<Response> {
  const bearer = currentToken();
  const patience = new AbortController();
  const timer = isLong
    ? undefined
    : setTimeout(() => patience.abort(), PATIENCE_MS[method === "GET" ? "read" : "send"]);
  const response = await fetch(`../api${target}`, {
    method,
    signal: signal ? AbortSignal.any([signal, patience.signal]) : patience.signal,
    headers: {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(body !== undefined && { "content-type": "application/json" }),
      ...headers,
    },
    body: body === undefined ? null : JSON.stringify(body),
  })
    .catch(() =>
      patience.signal.aborted ? Promise.reject(new ApiError(0, "The server does not answer.")) : unreachable(),
    )
    .finally(() => clearTimeout(timer));
  clockLead = Date.parse(response.headers.get("date") ?? "") - Date.now() || clockLead;
  if (response.ok) return response;
  const {
    detail = `The server answered with status ${response.status}.`,
    code,
    attribute,
  } = await response.json().catch(() => ({}));
  throw Object.assign(new ApiError(response.status, detail, code), { attribute });
}

export async function call<Answer>(target: string, sending?: Sending): Promise<Answer> {
  return (await request(target, sending)).json().catch(unreachable);
}

/** For long work, which tells its progress on the way. */
export async function callWithProgress<Answer, Progress>(
  target: string,
  sending: Sending,
  onProgress: (progress: Progress) => void,
): Promise<Answer> {
  const { body } = await request(target, { ...sending, isLong: true, headers: { accept: "application/x-ndjson" } });
  const reader = (body as NonNullable<typeof body>).pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ;) {
    const { value = unreachable() } = await reader.read().catch(unreachable);
    const lines = (rest + value).split("\n");
    rest = lines.pop() as string;
    for (const { progress, result, problem } of lines.map((line) => JSON.parse(line))) {
      if (problem) throw new ApiError(problem.status, problem.detail, problem.code);
      if (result) return result;
      onProgress(progress);
    }
  }
}

/** The options of a query that is too costly to be read again whenever something happens. */
export const ONCE = { staleTime: "static", refetchInterval: false } as const;

/** For what never changes. It is read again only until it has come. */
export const FOR_GOOD = {
  staleTime: "static",
  refetchInterval: ({ state }: { state: { error: Error | null } }): number | false =>
    (state.error as ApiError | null)?.isPassing ? 3000 : false,
} as const;

export function useGet<Answer>(target: string): UseQueryResult<Answer> {
  return useQuery({ queryKey: [target], queryFn: () => call<Answer>(target) });
}

export type Pages<Item> = UseInfiniteQueryResult<InfiniteData<Page<Item>>>;

export function usePages<Item>(target: string, pollMs?: number): Pages<Item> {
  return useInfiniteQuery({
    ...(pollMs && { refetchInterval: pollMs }),
    queryKey: ["pages", target],
    queryFn: ({ pageParam: cursor }) => call<Page<Item>>(withQuery(target, { cursor })),
    initialPageParam: "",
    getNextPageParam: ({ next }) => next,
  });
}

/** A version never changes, so it is read once. */
export function definitionQuery(
  name: string,
  version: number,
): { queryKey: string[]; queryFn(): Promise<WholeDefinition> } & typeof FOR_GOOD {
  const target = withQuery(path`/definitions/${name}`, { version });
  return { queryKey: [target], queryFn: () => call<WholeDefinition>(target), ...FOR_GOOD };
}

export function useDefinition(name: string, version: number): UseQueryResult<WholeDefinition> {
  return useQuery(definitionQuery(name, version));
}

/** Every item of a list, a page at a time. */
export async function* readAll<Item>(target: string, signal: AbortSignal): AsyncGenerator<Item[]> {
  for (let cursor: string | null = ""; cursor !== null;) {
    const page: Page<Item> = await call(withQuery(target, { limit: 1000, cursor }), { signal });
    yield page.items;
    cursor = page.next;
  }
}

export function useCaller(): Caller {
  return useGet<Caller>("/me").data as Caller;
}

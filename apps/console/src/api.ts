import type { Page, User } from "@actiontable/engine";
import type { WholeDefinition } from "@actiontable/schema";
import {
  type InfiniteData,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useQuery,
  type UseQueryResult,
} from "@tanstack/react-query";

export interface Caller {
  tenant?: string;
  user: Required<User>;
  operator: boolean;
}

export class ApiError extends Error {
  readonly status: number;
  readonly code: string | undefined;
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

export interface Sending {
  method?: string;
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

const TOKEN_KEY = "actiontable-token";

export const token = {
  get: (): string | null => sessionStorage.getItem(TOKEN_KEY),
  set: (value: string): void => sessionStorage.setItem(TOKEN_KEY, value),
  clear: (): void => sessionStorage.removeItem(TOKEN_KEY),
};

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

export async function request(target: string, { body, headers, ...init }: Sending = {}): Promise<Response> {
  const bearer = token.get();
  const response = await fetch(`../api${target}`, {
    method: body === undefined ? "GET" : "POST",
    ...init,
    headers: {
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(body !== undefined && { "content-type": "application/json" }),
      ...headers,
    },
    body: body === undefined ? null : JSON.stringify(body),
  }).catch(unreachable);
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new ApiError(
    response.status,
    problem.detail ?? `The server answered with status ${response.status}.`,
    problem.code,
  );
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
  const { body } = await request(target, { ...sending, headers: { accept: "application/x-ndjson" } });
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

export function useGet<Answer>(target: string): UseQueryResult<Answer> {
  return useQuery({ queryKey: [target], queryFn: () => call<Answer>(target) });
}

export type Pages<Item> = UseInfiniteQueryResult<InfiniteData<Page<Item>>>;

export function usePages<Item>(target: string): Pages<Item> {
  return useInfiniteQuery({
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
): { queryKey: string[]; queryFn(): Promise<WholeDefinition> } & typeof ONCE {
  const target = withQuery(path`/definitions/${name}`, { version });
  return { queryKey: [target], queryFn: () => call<WholeDefinition>(target), ...ONCE };
}

export function useDefinition(name: string, version: number): UseQueryResult<WholeDefinition> {
  return useQuery(definitionQuery(name, version));
}

export function useCaller(): Caller {
  return useGet<Caller>("/me").data as Caller;
}

import type { CheckOptions, Tenant } from "@actiontable/engine";
import { closedObject } from "@actiontable/schema";
import * as z from "zod";
import type { Caller } from "./caller.ts";

/** A purge that was given a reason. */
export interface Purge {
  tenant: string | null;
  user: string;
  /** Where it was of one instance. */
  id: string | undefined;
  purged: number;
  reason: string;
}

export interface Call<Query, Body> {
  /** The caller's tenant. No route gets more of the engine. */
  engine: Tenant;
  caller: Caller;
  /** The path's one parameter: an instance's id or a definition's name. */
  key: string;
  query: Query;
  body: Body;
  headers: Headers;
  deployOptions: CheckOptions;
  request: Request;
  onPurge(purge: Purge): void;
  /** For an error that comes after the answer has begun. */
  toProblem(error: unknown): Response;
}

/** One operation. Both the handling of requests and the OpenAPI document come from it. */
export interface Route<Query = unknown, Body = unknown> {
  method: "get" | "post" | "patch" | "delete";
  path: string;
  operationId: string;
  summary: string;
  needsOperator?: boolean;
  /** Default: true, unless it takes an Idempotency-Key. */
  isIdempotent?: boolean;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** For OpenAPI, in place of `body`, where the engine does the checking. */
  documentedBody?: z.ZodType;
  headers?: z.ZodObject;
  /** Those that are no problem, and what each means. Default: 200. */
  statuses?: Record<number, string>;
  answerHeaders?: z.ZodObject;
  /** Of JSON, or by media type. */
  answer: z.ZodType | Record<string, z.ZodType>;
  /** Anything but a `Response` is sent as JSON. */
  handle(call: Call<Query, Body>): Promise<unknown>;
}

export function route<Query, Body>(described: Route<Query, Body>): Route {
  return described as Route;
}

export const JSON_HEADERS = { "content-type": "application/json", "cache-control": "no-store" } as const;

export function json(value: unknown, status: number = 200): Response {
  return new Response(JSON.stringify(value), { status, headers: JSON_HEADERS });
}

export const flag = z
  .stringbool()
  .optional()
  .meta({ override: { type: "boolean" } });
export const wholeNumber = z.coerce
  .number()
  .int()
  .min(1)
  .max(2 ** 31 - 1)
  .optional();
export const pageQuery = closedObject({
  limit: z.coerce.number().int().min(1).max(1000).optional().describe("Default: 100."),
  cursor: z.string().optional(),
});

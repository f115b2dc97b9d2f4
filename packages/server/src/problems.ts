import { STATUS_CODES } from "node:http";
import { ActionTableError, type ErrorCode, UnreadableError } from "@actiontable/engine";
import { failureFor } from "./host-failures.ts";

/** A refusal by the server itself, before the engine is asked. */
export class HttpProblem extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
    this.code = code;
  }
}

const STATUSES: Partial<Record<ErrorCode, number>> = {
  INVALID_DATA: 422,
  KEY_REUSED: 422,
  ALREADY_EXISTS: 409,
  ACCESS_DENIED: 403,
  NOT_FOUND: 404,
  CONFLICT: 412,
  CDOWF_NO_CONDS_MATCHED: 409,
  ABORTED: 409,
  MIGRATION_REFUSED: 409,
  PLUGIN_ERROR: 502,
  STORE_ERROR: 503,
  INTERRUPTED: 503,
  BUSY: 503,
  CLOSED: 503,
};

export function problemResponse(status: number, code: string, detail: string, details?: object): Response {
  const more = status === 503 ? { safeToRepeat: true, ...details } : details;
  const headers: Record<string, string> = { "content-type": "application/problem+json", "cache-control": "no-store" };
  if (status === 401) headers["www-authenticate"] = "Bearer";
  // Some clients repeat by themselves whatever has this header.
  if ((more as { safeToRepeat?: boolean } | undefined)?.safeToRepeat) headers["retry-after"] = "1";
  return new Response(JSON.stringify({ title: STATUS_CODES[status], status, code, detail, ...more }), {
    status,
    headers,
  });
}

export interface ErrorSetting {
  isOperator: boolean;
  /** The route is about one instance. */
  isOfInstance: boolean;
  /** Doing the request twice is the same as doing it once. */
  isIdempotent: boolean;
  onError(error: unknown): void;
}

export function responseToError(
  error: unknown,
  { isOperator, isOfInstance, isIdempotent, onError }: ErrorSetting,
): Response {
  if (error instanceof HttpProblem && error.cause) onError(error.cause);
  if (error instanceof HttpProblem) return problemResponse(error.status, error.code, error.message);
  if (!(error instanceof ActionTableError)) {
    onError(error);
    return problemResponse(500, "INTERNAL_ERROR", "The server failed. Its log has the cause.");
  }
  if (error instanceof UnreadableError && isOperator) {
    const detail = "An operator reads every instance, but to act on this one you need one of its roles.";
    return problemResponse(403, error.code, detail);
  }
  // The same answer for both, so that it does not show which instances exist.
  if (error instanceof UnreadableError || (isOfInstance && error.code === "NOT_FOUND")) {
    return problemResponse(404, "NOT_FOUND", "There is no such instance, or you may not read it.");
  }
  const { code, message, ...details } = failureFor({ operator: isOperator }, error.toJSON());
  if (code === "STORE_ERROR" || (code === "PLUGIN_ERROR" && !isOperator)) onError(error);
  if (code === "STORE_ERROR") {
    const safeToRepeat = isIdempotent || !("isUncertain" in error && error.isUncertain);
    const remedy = safeToRepeat
      ? "Repeat the same request later."
      : "The change may have been stored, so look before you repeat it. With an Idempotency-Key, a repeat is always safe.";
    return problemResponse(503, code, `The database failed. ${remedy}`, { safeToRepeat });
  }
  return problemResponse(details.diagnostics ? 422 : (STATUSES[code] ?? 500), code, message, details);
}

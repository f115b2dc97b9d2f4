import { setTimeout as sleep } from "node:timers/promises";
import { createRemoteJWKSet, errors, type JWTVerifyGetKey } from "jose";
import { HttpProblem } from "./problems.ts";

/** Tokens with made-up keys must not make us flood the issuer. */
const REFETCH_MS = 1000;

export interface Keys {
  find: JWTVerifyGetKey;
  /** Fetches the keys again, since the issuer may just have rotated them. */
  refresh?(): Promise<void>;
}

/** Keys that cannot be fetched are the server's trouble, not a bad token. */
function unavailable(cause: unknown): never {
  throw new HttpProblem(503, "BUSY", "The keys for checking tokens cannot be fetched. Try again in a moment.", {
    cause,
  });
}

export function remoteKeys(url: string): Keys {
  const keys = createRemoteJWKSet(new URL(url), { cooldownDuration: Infinity });
  let next: Promise<void> | undefined;
  let refreshedAt = -Infinity;
  return {
    async find(header, token) {
      if (!keys.fresh) await keys.reload().catch(unavailable);
      return keys(header, token).catch((error: unknown) =>
        error instanceof errors.JOSEError ? Promise.reject(error) : unavailable(error),
      );
    },
    refresh: () =>
      (next ??= sleep(Math.max(0, refreshedAt + REFETCH_MS - performance.now())).then(() => {
        [next, refreshedAt] = [undefined, performance.now()];
        return keys.reload().catch(unavailable);
      })),
  };
}

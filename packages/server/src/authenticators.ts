import { hash, timingSafeEqual } from "node:crypto";
import { ActionTableError } from "@actiontable/engine";
import { closedObject, nameSchema, parseOrThrow, userSchema } from "@actiontable/schema";
import {
  createLocalJWKSet,
  decodeProtectedHeader,
  errors,
  type JSONWebKeySet,
  type JWTPayload,
  jwtVerify,
  type JWTVerifyOptions,
} from "jose";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { type Authenticate, type Caller, refusals } from "./caller.ts";
import { type Keys, remoteKeys } from "./remote-keys.ts";

export interface JwtOptions {
  /** For HS256, HS384 and HS512. At least 32 characters. */
  secret?: string | undefined;
  /** A key set, or its URL. */
  jwks?: string | JSONWebKeySet | undefined;
  /** Required with `jwks`, since one set of keys may sign for many issuers. */
  issuer?: string | undefined;
  /** Required with `jwks`, since the same keys sign the tokens of other applications. */
  audience?: string | undefined;
  /** Its name, or a path like `realm_access.roles`. Default: `roles`. */
  rolesClaim?: string | undefined;
  /** Its name or path. A token without it is refused. Default: everyone is in the default tenant. */
  tenantClaim?: string | undefined;
  /** Its name or path. It lists the users that the caller is a deputy of, as `[{ id, roles }]`. Default: there are no deputies. */
  actingForClaim?: string | undefined;
  /** Default: `actiontable:operator`. */
  operatorRole?: string | undefined;
}

const jwtOptionsSchema = closedObject({
  secret: z.string().min(32, "A secret needs at least 32 characters.").optional(),
  jwks: z
    .union([z.url({ protocol: /^https?$/ }), z.custom<JSONWebKeySet>((value) => typeof value === "object")])
    .optional(),
  issuer: z.string().optional(),
  audience: z.string().optional(),
  rolesClaim: z.string().default("roles"),
  tenantClaim: z.string().min(1).optional(),
  actingForClaim: z.string().min(1).optional(),
  operatorRole: z.string().default("actiontable:operator"),
})
  .refine(({ secret, jwks }) => !secret !== !jwks, "Give either a secret or a JWKS.")
  .refine(
    ({ jwks, audience }) => !jwks || audience,
    "A JWKS needs an audience, or tokens for other applications would pass.",
  )
  .refine(
    ({ jwks, issuer }) => !jwks || issuer,
    "A JWKS needs an issuer, or other issuers with the same keys would pass.",
  );

const claimsSchema = z.object({
  sub: nameSchema,
  roles: z.union([z.array(z.string()).max(1000), z.string()], "Expected a list of up to 1000 names.").nullish(),
});
const tenantSchema = z.preprocess((claim) => (Number.isSafeInteger(claim) ? String(claim) : claim), nameSchema);
/** Checking a signature costs more than a transition does. */
const VERIFIED_MS = 60_000;
/** How far the issuer's clock may be ahead of ours. */
const CLOCK_SKEW_S = 60;

function bearerOf(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
}

function claimAt(payload: JWTPayload, path: string): unknown {
  return (
    payload[path] ?? path.split(".").reduce<unknown>((claims, key) => (claims as JWTPayload | null)?.[key], payload)
  );
}

/** A token that names no key is tried with each that could fit. */
async function verifyWithAny(token: string, keys: Keys, checks: JWTVerifyOptions): Promise<JWTPayload> {
  try {
    return (await jwtVerify(token, keys.find, checks)).payload;
  } catch (error) {
    if (!(error instanceof errors.JWKSMultipleMatchingKeys)) throw error;
    for await (const key of error) {
      try {
        return (await jwtVerify(token, key, checks)).payload;
      } catch (refusal) {
        if (!(refusal instanceof errors.JWSSignatureVerificationFailed)) throw refusal;
      }
    }
    throw new errors.JWSSignatureVerificationFailed();
  }
}

async function payloadOf(token: string, keys: Keys, checks: JWTVerifyOptions): Promise<JWTPayload> {
  const payload = await verifyWithAny(token, keys, checks).catch(async (error: unknown) => {
    const mayBeNewKey =
      error instanceof errors.JWKSNoMatchingKey ||
      (error instanceof errors.JWSSignatureVerificationFailed && !decodeProtectedHeader(token).kid);
    if (!mayBeNewKey || !keys.refresh) throw error;
    await keys.refresh();
    return verifyWithAny(token, keys, checks);
  });
  // The tolerance is for a token that is not valid yet. None lives longer for it.
  if ((payload.exp ?? 0) * 1000 <= Date.now()) throw new errors.JWTExpired("expired", payload);
  return payload;
}

/** Lets in whoever sends this bearer token. */
export function tokenAuthenticator(token: string, caller: Caller): Authenticate {
  if (!token) throw new ActionTableError("INVALID_SETUP", "The token is empty. Use a long random one.");
  const expected = hash("sha256", token, "buffer");
  return (request) => (timingSafeEqual(expected, hash("sha256", bearerOf(request) ?? "", "buffer")) ? caller : null);
}

/** Verifies bearer JWTs, which need `sub` and `exp`. */
export function jwtAuthenticator(options: JwtOptions): Authenticate {
  const { secret, jwks, issuer, audience, rolesClaim, tenantClaim, actingForClaim, operatorRole } = parseOrThrow(
    jwtOptionsSchema,
    options,
    "JWT settings",
    "INVALID_SETUP",
  );
  const keys: Keys =
    typeof jwks === "string"
      ? remoteKeys(jwks)
      : { find: jwks ? createLocalJWKSet(jwks) : () => Buffer.from(secret as string) };
  const checks = {
    issuer,
    audience,
    clockTolerance: CLOCK_SKEW_S,
    requiredClaims: ["sub", "exp"],
    algorithms: secret ? ["HS256", "HS384", "HS512"] : undefined,
  };
  const verified = new LRUCache<string, { caller: Caller; until: number }>({ max: 10_000 });

  async function verify(token: string, request: Request): Promise<Caller | null> {
    try {
      const payload = await payloadOf(token, keys, checks);
      const { sub, roles } = parseOrThrow(
        claimsSchema,
        { sub: payload.sub, roles: claimAt(payload, rolesClaim) },
        "claims",
      );
      // OAuth's scopes are one text with spaces between them. Any other text is one role, which may hold a space.
      const isScopes = typeof roles === "string" && /^(scope|scp)$/.test(rolesClaim);
      const user = { id: sub, roles: isScopes ? (roles.match(/\S+/g) ?? []) : [roles ?? []].flat() };
      const caller: Caller = { user, operator: user.roles.includes(operatorRole) };
      const actingFor = actingForClaim && claimAt(payload, actingForClaim);
      if (actingFor)
        caller.user.actingFor = parseOrThrow(userSchema.shape.actingFor, actingFor, `the claim ${actingForClaim}`);
      if (tenantClaim)
        caller.tenant = parseOrThrow(tenantSchema, claimAt(payload, tenantClaim), `the claim ${tenantClaim}`);
      verified.set(token, { caller, until: Math.min(Date.now() + VERIFIED_MS, (payload.exp ?? 0) * 1000) });
      return caller;
    } catch (error) {
      if (!(error instanceof errors.JOSEError || error instanceof ActionTableError)) throw error;
      const cause = error instanceof errors.JWTExpired ? "it has expired" : error.message.replace(/\.$/, "");
      refusals.set(request, `The token was refused: ${cause}.`);
      return null;
    }
  }

  return (request) => {
    const token = bearerOf(request);
    if (token === undefined) return null;
    const known = verified.get(token);
    return known && Date.now() < known.until ? known.caller : verify(token, request);
  };
}

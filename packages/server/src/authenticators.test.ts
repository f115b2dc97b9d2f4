import { Hono } from "hono";
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { expect, it, onTestFinished } from "vitest";
import { identify } from "./caller.ts";
import { jwtAuthenticator, listen, tokenAuthenticator } from "./index.ts";

const secret = "s".repeat(32);
const exp = 4e9;
const bearing = (token) => new Request("http://localhost/", { headers: { authorization: `Bearer ${token}` } });
const sign = (claims, key = Buffer.from(secret), alg = "HS256") =>
  new SignJWT(claims).setProtectedHeader({ alg }).sign(key);

it("takes identity and roles from a JWT", async () => {
  const token = await sign({ sub: "ann", exp, roles: ["Manager", "actiontable:operator"] });
  expect(await jwtAuthenticator({ secret })(bearing(token))).toEqual({
    user: { id: "ann", roles: ["Manager", "actiontable:operator"] },
    operator: true,
  });
});

it("takes deputies only from the claim that it is told of", async () => {
  const token = await sign({
    sub: "ann",
    exp,
    deputyOf: [{ id: "boss", roles: ["Manager"] }],
    actingFor: [{ id: "other" }],
  });
  const userWith = async (options) => (await identify(jwtAuthenticator({ secret, ...options }), bearing(token))).user;
  expect((await userWith({})).actingFor).toBeUndefined();
  expect((await userWith({ actingForClaim: "deputyOf" })).actingFor).toEqual([{ id: "boss", roles: ["Manager"] }]);
});

it("refuses a JWT that is expired, endless, nameless, unsigned or signed by another", async () => {
  const tokens = [
    sign({ sub: "a", exp: 1 }),
    sign({ sub: "a" }),
    sign({ exp }),
    new UnsecuredJWT({ sub: "a", exp }).encode(),
    sign({ sub: "a", exp }, Buffer.from("x".repeat(32))),
    "nonsense",
  ];
  for (const token of await Promise.all(tokens)) expect(await jwtAuthenticator({ secret })(bearing(token))).toBeNull();
});

it("finds roles in a nested claim, or one with dots in its name", async () => {
  const token = await sign({ sub: "a", exp, realm: { roles: ["A"] }, "https://example.com/roles": "B", roles: null });
  const rolesIn = async (rolesClaim) => (await jwtAuthenticator({ secret, rolesClaim })(bearing(token))).user.roles;
  expect(await Promise.all(["realm.roles", "https://example.com/roles", "roles"].map(rolesIn))).toEqual([
    ["A"],
    ["B"],
    [],
  ]);
});

it.each([
  [{ sub: "a", exp: 1 }, /it has expired/],
  [{ sub: "a" }, /missing required "exp"/],
  [{ sub: "a", exp, roles: 3 }, /roles: Expected a list/],
])("says why it refuses %j", async (claims, cause) => {
  await expect(identify(jwtAuthenticator({ secret }), bearing(await sign(claims)))).rejects.toThrow(cause);
});

it("allows for an issuer's clock that is ahead, and for no token that has expired", async () => {
  const now = Math.floor(Date.now() / 1000);
  const isLetIn = async (claims) =>
    Boolean(await jwtAuthenticator({ secret })(bearing(await sign({ sub: "a", exp, ...claims }))));
  expect(await Promise.all([{ nbf: now + 3 }, { nbf: now + 600 }, { exp: now - 3 }].map(isLetIn))).toEqual([
    true,
    false,
    false,
  ]);
});

it("splits scopes at spaces, and no other role", async () => {
  const token = await sign({ sub: "a", exp, scope: "Manager  Finance", roles: "Team Lead" });
  const rolesIn = async (rolesClaim) => (await jwtAuthenticator({ secret, rolesClaim })(bearing(token))).user.roles;
  expect([await rolesIn("scope"), await rolesIn("roles")]).toEqual([["Manager", "Finance"], ["Team Lead"]]);
});

async function startIssuer() {
  const issuer = { keys: [], fetches: 0, isDown: false };
  const server = await listen(
    new Hono().get("/", ({ json }) => (issuer.fetches++, json({ keys: issuer.keys }, issuer.isDown ? 500 : 200))),
  );
  onTestFinished(server.close);
  const authenticate = jwtAuthenticator({ jwks: server.url, issuer: "ours", audience: "flows" });
  async function newKey(kid, { isPublished = true } = {}) {
    const { publicKey, privateKey } = await generateKeyPair("ES256");
    if (isPublished) issuer.keys.push({ ...(await exportJWK(publicKey)), kid });
    return async (claims, header = { kid }) => {
      const token = new SignJWT({ sub: "a", exp, iss: "ours", aud: "flows", ...claims });
      return Boolean(
        await authenticate(bearing(await token.setProtectedHeader({ alg: "ES256", ...header }).sign(privateKey))),
      );
    };
  }
  return Object.assign(issuer, { newKey, url: server.url });
}

it("verifies against a JWKS, for one issuer and one audience", async () => {
  const { newKey, url } = await startIssuer();
  const isLetIn = await newKey("1");
  expect([await isLetIn(), await isLetIn({ aud: "other" }), await isLetIn({ iss: "other" })]).toEqual([
    true,
    false,
    false,
  ]);
  expect(() => jwtAuthenticator({ jwks: url, issuer: "ours" })).toThrow(/needs an audience/);
  expect(() => jwtAuthenticator({ jwks: url, audience: "flows" })).toThrow(/needs an issuer/);
  expect(() => jwtAuthenticator({ secret: "short" })).toThrow(/32 characters/);
});

it("takes a key that was just rotated in, named or not, and does not flood the issuer", async () => {
  const issuer = await startIssuer();
  const first = await issuer.newKey("1");
  expect([await first(), await (await issuer.newKey("2"))(), await first({}, {})]).toEqual([true, true, true]);
  expect(await (await issuer.newKey("3"))({}, {})).toBe(true);
  const forged = await issuer.newKey("4", { isPublished: false });
  issuer.fetches = 0;
  expect(await Promise.all(Array.from({ length: 20 }, (_, at) => forged({}, at % 2 ? {} : undefined)))).not.toContain(
    true,
  );
  expect(issuer.fetches).toBeLessThanOrEqual(2);
});

it("answers 503 while the keys cannot be fetched", async () => {
  const issuer = await startIssuer();
  const isLetIn = await issuer.newKey("1");
  issuer.isDown = true;
  await expect(isLetIn()).rejects.toMatchObject({ status: 503 });
  issuer.isDown = false;
  expect(await isLetIn()).toBe(true);
});

it("lets in only the one token", () => {
  const authenticate = tokenAuthenticator("right", { user: { id: "operator" } });
  expect([bearing("right"), bearing("wrong"), new Request("http://localhost/")].map(authenticate)).toEqual([
    { user: { id: "operator" } },
    null,
    null,
  ]);
});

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

it("verifies against a JWKS, for one audience", async () => {
  const { publicKey, privateKey } = await generateKeyPair("ES256");
  const keys = [await exportJWK(publicKey)];
  const server = await listen(new Hono().get("/", ({ json }) => json({ keys })));
  onTestFinished(server.close);
  const authenticate = jwtAuthenticator({ jwks: server.url, audience: "flows" });
  const tryWith = async (aud) => authenticate(bearing(await sign({ sub: "a", exp, aud }, privateKey, "ES256")));
  expect([await tryWith("flows"), await tryWith("other")]).toEqual([
    { user: { id: "a", roles: [] }, operator: false },
    null,
  ]);
  expect(() => jwtAuthenticator({ jwks: server.url })).toThrow(/needs an audience/);
  expect(() => jwtAuthenticator({ secret: "short" })).toThrow(/32 characters/);
});

it("lets in only the one token", () => {
  const authenticate = tokenAuthenticator("right", { user: { id: "operator" } });
  expect([bearing("right"), bearing("wrong"), new Request("http://localhost/")].map(authenticate)).toEqual([
    { user: { id: "operator" } },
    null,
    null,
  ]);
});

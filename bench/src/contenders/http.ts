import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { Instance, StateCount } from "@actiontable/engine";
import { SignJWT } from "jose";
import { Pool } from "undici";
import { checkPaid, claimDefinition, type Contender, newClaim, STEPS_PER_CLAIM, users } from "../claim.ts";
import { BIN } from "../command.ts";

/** `actiontable serve`, on loopback. The client shares the machine with it. */
export async function openHttp(database: string, connections: number): Promise<Contender> {
  const secret = randomBytes(32).toString("hex");
  const server = spawn(process.execPath, [BIN, "serve", "-", "-d", database, "--port", "0", "--json"], {
    env: { ACTIONTABLE_JWT_SECRET: secret },
  });
  process.on("exit", () => server.kill());
  server.stdin.end(JSON.stringify(claimDefinition));
  const pool = new Pool(JSON.parse(String(await once(server.stdout, "data"))).url, { connections });
  const sign = ({ id, roles }: typeof users.manager): Promise<string> =>
    new SignJWT({ roles })
      .setProtectedHeader({ alg: "HS256" })
      .setSubject(id)
      .setExpirationTime("1h")
      .sign(Buffer.from(secret));
  const everyone = [users.manager, users.finance, ...Array.from({ length: 1000 }, (_, number) => users.clerk(number))];
  const tokens = new Map(
    await Promise.all(everyone.map(async (user) => [user.id, `Bearer ${await sign(user)}`] as const)),
  );

  async function send<Answer = Instance>(
    user: { id: string },
    method: string,
    path: string,
    body?: object,
  ): Promise<Answer> {
    const headers = { authorization: tokens.get(user.id) as string, "content-type": "application/json" };
    const response = await pool.request({
      method,
      path: `/api${path}`,
      headers,
      body: body ? JSON.stringify(body) : null,
    });
    if (response.statusCode >= 300) throw new Error(await response.body.text());
    return (await response.body.json()) as Answer;
  }

  return {
    stepsPerUnit: STEPS_PER_CLAIM,
    async work(number) {
      const clerk = users.clerk(number);
      const { id } = await send(clerk, "POST", "/instances", {
        definition: "claim",
        data: { Claim: newClaim(number) },
      });
      await send(clerk, "PATCH", `/instances/${id}`, { command: "submit" });
      await send(users.manager, "PATCH", `/instances/${id}`, { command: "approve" });
      checkPaid((await send(users.finance, "PATCH", `/instances/${id}`, { command: "pay" })).data.Claim);
    },
    countStored: async () =>
      (await send<StateCount[]>(users.manager, "GET", "/definitions/claim/counts"))[0]?.count ?? 0,
    async close() {
      await pool.close();
      server.kill();
      await once(server, "exit");
    },
  };
}

import { execFileSync } from "node:child_process";
import { createEngine, type Definition, type Engine, type ListOptions, type Tenant } from "@actiontable/engine";
import { createApp, listen } from "@actiontable/server";
import Sqlite from "better-sqlite3";
import pg from "pg";
import { claimDefinition, newClaim, users } from "./claim.ts";
import { BIN } from "./command.ts";
import type { Databases } from "./databases.ts";
import { measure, medianMs, millisecondsOf, type Report, STORED, tabulate, whole } from "./measure.ts";
import { createMany, stepper } from "./wide/stepper.ts";

// What an application asks of the engine: queries on a large tenant and a small one, its own transactions, many tenants.

const SMALL = 1000;
const TENANTS = 1000;
const SUPPLIERS = 2000;
const attributes = claimDefinition.wdos?.Claim?.attributes;
const definition: Definition = {
  ...claimDefinition,
  title: "{Claim.costCentre} {Claim.title}",
  wdos: {
    Claim: {
      attributes: {
        ...attributes,
        amount: { type: "MONEY", indexed: true },
        costCentre: { type: "STRING", indexed: true },
      },
    },
  },
};

const supplier = (number: number): string => `S${(number * 7919) % SUPPLIERS}x`;
const ms = async (work: (number: number) => unknown, times: number = 41): Promise<string> =>
  `${whole(await medianMs(times, work))} ms`;

function fill(tenant: Tenant, count: number): Promise<void> {
  return createMany(count, (number) => {
    const Claim = { title: "Visit", amount: 1 + ((number * 104_729) % 1_000_000) / 100, costCentre: supplier(number) };
    return tenant.create("claim", { user: users.clerk(number >> 3), reference: `PO-${number}`, data: { Claim } });
  });
}

const QUERIES: Record<string, (number: number) => ListOptions> = {
  "one supplier above 5,000": (at) => ({ where: { "Claim.costCentre": supplier(at), "Claim.amount": { gt: 5000 } } }),
  "…the highest first": (at) => ({ where: { "Claim.costCentre": supplier(at) }, orderBy: "-Claim.amount" }),
  "a range that 0.5% are in": (at) => ({ where: { "Claim.amount": { gte: at * 100, lt: at * 100 + 50 } } }),
  "a range that half are in": () => ({ where: { "Claim.amount": { gt: 5000 } } }),
  "…of one owner": (at) => ({ where: { "Claim.amount": { gt: 5000 } }, user: users.clerk(at) }),
  "all, the highest first": () => ({ orderBy: "-Claim.amount" }),
  "a search for a reference": (at) => ({ search: `po-${(at * 24_371) % STORED}` }),
  "a search for a supplier": (at) => ({ search: `visit ${supplier(at)}` }),
};

async function timeQueries(engine: Engine, database: string, report: Report): Promise<void> {
  const [large, small] = [engine.tenant("large"), engine.tenant("small")];
  const base = { definition: "claim", user: users.manager, limit: 50 };
  for (const [what, optionsOf] of Object.entries(QUERIES)) {
    const times = await Array.fromAsync([large, small], (tenant) =>
      ms((at) => tenant.list({ ...base, ...optionsOf(at) })),
    );
    report(`\`list\`: ${what}`, times.join("; "));
  }
  report("`find`", await ms((at) => large.find("claim", `PO-${(at * 24_371) % STORED}`)));

  const whereOf = (at: number): string =>
    JSON.stringify({ "Claim.costCentre": supplier(at + 100), "Claim.amount": { gt: 5000 } });
  const server = await listen(createApp({ engine, authenticate: () => ({ user: users.manager, tenant: "large" }) }));
  report(
    "The first list over HTTP",
    await ms(async (at) =>
      (await fetch(`${server.url}/api/instances?limit=50&where=${encodeURIComponent(whereOf(at))}`)).json(),
    ),
  );
  await server.close();
  const command = (at: number): unknown =>
    execFileSync(process.execPath, [BIN, "list", "-d", database, "--tenant", "large", "--where", whereOf(at)]);
  report("…and with the command, start included", await ms(command, 3));
  report("`statistics` of the small tenant", await ms(() => small.statistics("claim"), 3));
  report("Purging one owner's in the small tenant", await ms((at) => small.purge({ owner: users.clerk(at).id }), 3));
}

async function timeWithin(tenant: Tenant, database: string): Promise<string> {
  const client = database.includes("://") ? new pg.Client(database) : undefined;
  await client?.connect();
  const connection = client ?? new Sqlite(database);
  const run = (sql: string): unknown => (connection instanceof Sqlite ? connection.exec(sql) : connection.query(sql));
  await run(client ? "" : "PRAGMA synchronous = FULL");
  const request = (number: number): Parameters<Tenant["create"]>[1] => ({
    user: users.clerk(0),
    data: { Claim: newClaim(number) },
  });
  const alone = await ms((at) => tenant.create("claim", request(at)), 1001);
  const joined = await ms(async (at) => {
    await run(client ? "BEGIN" : "BEGIN IMMEDIATE");
    await tenant.within(connection).create("claim", request(at));
    await run("COMMIT");
  }, 1001);
  await (connection instanceof Sqlite ? connection.close() : connection.end());
  return `${alone}; ${joined}`;
}

async function timeTenants(database: string): Promise<string> {
  await using engine = await createEngine({ database });
  const steppers: ReturnType<typeof stepper>[] = [];
  for (let at = 0; at < TENANTS; at++) {
    await engine.tenant(`t${at}`).deploy(claimDefinition);
    steppers.push(stepper(engine.tenant(`t${at}`), () => "claim"));
  }
  const rateOf = async (tenants: number): Promise<string> =>
    whole((await measure(64, (at) => steppers[at % tenants]?.(at) as Promise<void>)).rate);
  return `${await rateOf(1)}; ${await rateOf(TENANTS)}`;
}

export function timeApplication(databases: Databases, only: RegExp): Promise<void> {
  return tabulate(only, async (store, report) => {
    const database = await databases.create(store);
    {
      await using engine = await createEngine({ database });
      for (const name of ["small", "large"]) await engine.tenant(name).deploy(definition);
      await fill(engine.tenant("small"), SMALL);
      report(
        "Creates a second, with two indexes, a title and a reference",
        whole((1000 * STORED) / (await millisecondsOf(() => fill(engine.tenant("large"), STORED)))),
      );
      await databases.settle(store);
      await timeQueries(engine, database, report);
      report("One create: alone; within a transaction", await timeWithin(engine.tenant("small"), database));
    }
    report(`Steps a second: one tenant; ${whole(TENANTS)} in turn`, await timeTenants(await databases.create(store)));
  });
}

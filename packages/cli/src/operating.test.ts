import { join } from "node:path";
import { createEngine } from "@actiontable/engine";
import { expect, it } from "vitest";
import { project } from "./cli.fixture.ts";

const versionWith = (state, Action) => ({
  name: "job",
  actionTable: [
    { EventType: "OnCreate", NewState: state, Condition: "true", Action: "session.expiresAt = new Date()" },
    { EventType: "OnExpiry", State: state, NewState: "Done", Condition: "true", Action, Flags: "8" },
  ],
});

it("lets an operator find a parked timer, mend the definition, migrate, retry and purge", async () => {
  const { run, folder } = project({ "v1.json": versionWith("Old", "null.x"), "v2.json": versionWith("New", "") });
  const operate = (line) => run(line, { env: { ACTIONTABLE_DATABASE: "w.db" } });
  expect(operate("deploy v1.json").stdout).toBe("Deployed job as version 1.\n");
  await using engine = await createEngine({ database: join(folder, "w.db"), timers: false, retry: { attempts: 1 } });
  const { id } = await engine.create("job", { user: { id: "u" }, data: { Fields: { size: 3 } } });
  await engine.runDue();

  expect(operate("list job --state Old").stdout).toMatch(new RegExp(`${id} +job +1 +Old +u`));
  expect(operate("parked").stdout).toMatch(/timer in Old +1 +Row 2, Action/);
  operate("deploy v2.json");
  expect(operate("migrate job --dry-run")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('no state "Old"'),
  });
  expect(operate("migrate job --state Old=New --json").json()).toMatchObject({ migrated: 1 });
  expect(operate(`retry ${id}`).stdout).toContain("1 timer, 0 calls, 0 messages and 0 compensations");
  await engine.runDue();
  expect(operate(`show ${id}`).stdout).toMatch(/state +Done[^]*"size": 3/);
  expect(
    operate(`history ${id} --json`)
      .json()
      .items.map(({ event }) => event),
  ).toEqual(["OnCreate", "OnExpiry", "Migrate", "Retry", "OnExpiry"]);
  expect(operate("purge --days 0").stdout).toBe("Purged 1 instance.\n");
});

it("works in a tenant: finds, lists, moves, cancels and purges", async () => {
  const wdos = { Job: { attributes: { size: { type: "INT32", indexed: true } } } };
  const { run, folder } = project({ "job.json": { ...versionWith("Open", ""), title: "Size {Job.size}", wdos } });
  const operate = (line) => run(`${line} -d w.db --tenant acme`);
  operate("deploy job.json");
  await using engine = await createEngine({ database: join(folder, "w.db"), timers: false });
  const create = (size) =>
    engine.tenant("acme").create("job", { user: { id: "u" }, reference: `J-${size}`, data: { Job: { size } } });
  const [{ id }] = await Promise.all([1, 2, 3].map(create));

  expect(operate('list --where {"Job.size":{"lt":3}} --order-by -Job.size --search siz').stdout).toMatch(
    /J-2 +Size 2\n.*J-1 +Size 1\n$/,
  );
  expect(operate("find job J-1 --json").json().id).toBe(id);
  expect([run("list -d w.db").stdout, run(`show ${id} -d w.db`).status]).toEqual(["No instances.\n", 1]);
  expect(operate(`cancel ${id} --reason twice`).stdout).toBe("Cancelled in Open.\n");
  expect(operate(`move ${id} Done`).stdout).toBe("Moved to Done.\n");
  expect(operate(`history ${id}`).stdout).toMatch(/Cancel by actiontable-cli.*\n +reason: twice\n.*Move/);
  expect(operate("statistics job --since 30d").stdout).toMatch(/Open +2 +1 /);
  expect(operate("purge").status).toBe(2);
  expect([operate(`purge --id ${id}`).stdout, operate("purge --owner u").stdout]).toEqual([
    "Purged 1 instance.\n",
    "Purged 2 instances.\n",
  ]);
});

import { on } from "node:events";
import { newClaim, users } from "../claim.ts";
import { measure } from "../measure.ts";
import { residentMb } from "../wide/report.ts";
import { createMany } from "../wide/stepper.ts";
import { Day, DEFINITIONS, OPEN_CLAIMS, senderFor } from "./desk.ts";

// One engine in a process of its own. It fills its store, and then measures once for each message from its parent.

const [name, database = "", completed] = process.argv.slice(2);
const desk =
  name === "xstate"
    ? await (await import("./xstate-desk.ts")).openXStateDesk(database)
    : await (await import("./actiontable-desk.ts")).openActionTableDesk(database);
const day = new Day(desk);
await createMany(Number(completed), async (number) =>
  desk.archive?.(number % DEFINITIONS, newClaim(number), senderFor(users.clerk(number))),
);
await createMany(OPEN_CLAIMS, (slot) => day.open(slot));
process.send?.("ready");

for await (const _ of on(process, "message", { close: ["disconnect"] })) {
  const measured = await measure(64, () => day.step());
  const megabytes = residentMb();
  const stored = await desk.countPaid();
  if (stored !== day.paid) throw new Error(`${name} paid ${day.paid} claims and stored ${stored}.`);
  process.send?.({ ...measured, megabytes });
}
await desk.close();

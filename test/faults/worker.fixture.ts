import { setTimeout as sleep } from "node:timers/promises";
import { openEngine, seededRandom, user } from "./workload.fixture.ts";

// One engine process. It sends changes until it is killed, or its parent goes.

const { database, journal, ids, seed } = JSON.parse(process.argv[2]);
const random = seededRandom(seed);
const { opening, write } = openEngine(database, journal);
process.on("disconnect", () => process.exit());
const engine = await opening;
process.send("ready");

let sent = 0;
async function keepSending() {
  for (;;) {
    const op = `op-${seed}-${sent++}`;
    const request = { user, command: random(3) ? "add" : "pay", data: { Fields: { op } } };
    try {
      await engine.change(ids[random(ids.length)], request);
      write("answered", op);
    } catch (error) {
      write(error.isUncertain ? "uncertain" : "refused", op, error.code);
    }
    await sleep(random(40));
  }
}
await Promise.all([keepSending(), keepSending(), keepSending()]);

import { setTimeout as sleep } from "node:timers/promises";
import { openEngine } from "./errands.fixture.ts";
import { seededRandom } from "./workload.fixture.ts";

// One engine process. It votes until it is killed, or its parent goes.

const { database, journal, ids, seed } = JSON.parse(process.argv[2]);
const random = seededRandom(seed);
const { opening, write } = openEngine(database, journal);
process.on("disconnect", () => process.exit());
const engine = await opening;
process.send("ready");

let sent = 0;
async function keepVoting() {
  for (;;) {
    const comment = `vote-${seed}-${sent++}`;
    try {
      await engine.change(ids[random(ids.length)], {
        user: { id: `voter-${random(6)}`, roles: ["Voter"] },
        command: "approve",
        comment,
      });
      write("answered", comment);
    } catch (error) {
      write(error.isUncertain ? "uncertain" : "refused", comment);
    }
    await sleep(random(60));
  }
}
await Promise.all([keepVoting(), keepVoting()]);

import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { StoreError } from "./database.ts";
import { prepareCommit } from "./sqlite-commit.ts";
import { connect, whenUnlocked } from "./sqlite-connection.ts";
import type { ThreadAnswer, ThreadTask } from "./sqlite-thread.ts";

const port = parentPort as MessagePort;
const answer = (message: ThreadAnswer): void => port.postMessage(message);
const db = await connect(workerData, true);
const commit = prepareCommit(db);

const PASSES = 12;

/**
 * Each pass copies what was committed during the one before, and one that catches up also waits for the disk. That
 * leaves little for the last, which holds commits back so that the log can start again.
 */
function checkpoint(): void {
  for (let pass = 0, before = 0; pass < PASSES; pass++) {
    const [{ log }] = db.pragma("wal_checkpoint(PASSIVE)") as [{ log: number }];
    if (log < before) return;
    before = log;
  }
  db.pragma("wal_checkpoint(FULL)");
}

function run(task: ThreadTask): boolean[] {
  if (task !== "checkpoint") return commit(task);
  checkpoint();
  return [];
}

port.on("message", (task: ThreadTask | null) => {
  if (!task) return void (db.close(), port.close());
  return whenUnlocked(() => run(task)).then(answer, ({ cause }: StoreError) => {
    const { message, code } = cause as NodeJS.ErrnoException;
    answer({ message, code });
  });
});
answer([]);

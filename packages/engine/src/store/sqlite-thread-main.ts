import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { StoreError } from "./database.ts";
import { type Commands, prepareCommit } from "./sqlite-commit.ts";
import { connect, whenUnlocked } from "./sqlite-connection.ts";
import type { ThreadAnswer } from "./sqlite-thread.ts";

const port = parentPort as MessagePort;
const answer = (message: ThreadAnswer): void => port.postMessage(message);
const db = await connect(workerData, true);
const commit = prepareCommit(db);

port.on("message", (batch: Commands[] | null) => {
  if (!batch) return void (db.close(), port.close());
  return whenUnlocked(() => commit(batch)).then(answer, ({ cause }: StoreError) => {
    const { message, code } = cause as NodeJS.ErrnoException;
    answer({ message, code });
  });
});
answer([]);

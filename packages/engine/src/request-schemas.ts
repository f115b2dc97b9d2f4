import { replySchema } from "./core/requests.ts";
import { cancelSchema, moveSchema } from "./operations/last-resort.ts";
import { migrateSchema } from "./operations/migrate.ts";
import { purgeSchema } from "./operations/purge.ts";
import { explainSchema } from "./queries/dry-run.ts";
import { replaySchema } from "./what-if/replay.ts";
import { scratchSchema } from "./what-if/scratch-run.ts";

/** For hosts that describe an API of their own over the engine's. */
export const requestSchemas = {
  reply: replySchema,
  explain: explainSchema,
  migrate: migrateSchema,
  move: moveSchema,
  cancel: cancelSchema,
  purge: purgeSchema,
  replay: replaySchema,
  scratchRun: scratchSchema,
};

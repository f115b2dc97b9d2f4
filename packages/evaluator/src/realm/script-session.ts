import { type Job, userPropertyKey } from "../sandbox/protocol.ts";
import { acceptName } from "../transition/arguments.ts";
import type { Draft } from "../transition/draft.ts";
import { Session } from "../transition/session.ts";

// Each look-up costs a replay.
const MAX_LOOKUPS = 256;

export class ScriptSession extends Session {
  readonly #draft: Draft;
  readonly #answers: Job["userProperties"];

  constructor(draft: Draft, answers: Job["userProperties"]) {
    super(draft);
    this.#draft = draft;
    this.#answers = answers;
  }

  getUserProperty(userId: string, name: string): unknown {
    const key = userPropertyKey(acceptName(userId, "A user id"), acceptName(name, "A property's name"));
    const answer = this.#answers?.[key];
    if (answer) return "value" in answer ? answer.value : this.#draft.stop("PLUGIN_ERROR", answer.error);
    if (Object.keys(this.#answers ?? {}).length >= MAX_LOOKUPS) {
      this.#draft.stop(
        "SCRIPT_ERROR",
        `Scripts may look up ${MAX_LOOKUPS} properties in one transition. Use a plugin for more.`,
      );
    }
    return this.#draft.suspend({ kind: "userProperty", userId, name });
  }
}

import { type CodeColumn, type Failure, quote } from "@actiontable/schema/model";
import type { WdoRecord, WdoType } from "@actiontable/wdo/values";
import { pluginNameOf } from "../plugins/registry.ts";
import type { Job } from "../sandbox/protocol.ts";
import type { Edits } from "./edits.ts";
import type { Answer, Data } from "./types.ts";
import type { CellCall } from "./walk.ts";

export interface PluginRecord {
  column: CodeColumn;
  progId: string;
  stateTo: string | null;
  answer: Answer;
  edits: Edits;
  /** Those that it read. */
  constants?: Data | undefined;
}

/** All that came into a transition besides its input. With both, its scripts can be run again to the same end. */
export interface Recording {
  seed: number;
  directory?: Job["userProperties"];
  plugins?: PluginRecord[] | undefined;
  /** A call that had no plugin, or was not allowed. */
  refusedCall?: { name: string; failure: Failure } | undefined;
  /** The sandbox ended a script, for its time or its memory. */
  wasKilled?: true | undefined;
}

/** A transition that is played back needs an answer that its recording lacks. */
export class UnrecordedError extends Error {}

/** Gives a transition the answers of a recording, in place of the directory's and the plugins'. Its table may be another. */
export class Playback {
  readonly recording: Partial<Recording>;
  /** A compensation follows a failure, which is known without it. So a missing one is only noted here. */
  missedCompensation: UnrecordedError | undefined;
  readonly #unused: PluginRecord[];

  constructor(recording: Partial<Recording>) {
    this.recording = recording;
    this.#unused = [...(recording.plugins ?? [])];
  }

  /** Rows may have been renumbered, so an answer is known by its plugin, its column and the state that it led to. */
  answerOf(
    { row, column, stateTo }: CellCall,
    progId: string,
    wdos: ReadonlyMap<string, WdoType>,
  ): Pick<PluginRecord, "answer" | "edits"> {
    const alike = this.#unused.filter(
      (each) => each.column === column && pluginNameOf(each.progId) === pluginNameOf(progId),
    );
    // An action that went through on the way to one state shows well enough that the way is now another.
    const found =
      alike.find((each) => each.stateTo === stateTo) ??
      alike.find(({ answer }) => column === "Action" && answer === true);
    if (!found) {
      const error = new UnrecordedError(
        `Row ${row.number} needs an answer of ${quote(progId)}, which was not asked then.`,
      );
      if (column !== "CompensatingAction") throw error;
      this.missedCompensation = error;
      return { answer: true, edits: {} };
    }
    this.#unused.splice(this.#unused.indexOf(found), 1);
    for (const [name, read] of Object.entries(found.constants ?? {})) {
      const blank = wdos.get(name)?.acceptRecord({}, "host");
      const changed = Object.keys(read).find((key) => blank?.[key] !== (read as WdoRecord)[key]);
      if (changed)
        throw new UnrecordedError(`${quote(progId)} reads ${name}.${changed}, which had another value then.`);
    }
    for (const [name, edit] of Object.entries(found.edits.data ?? {})) {
      const wdo = wdos.get(name);
      const written = ("at" in edit ? edit.inserted : [edit.set]).flatMap((record) => Object.keys(record));
      if (wdo?.list !== "at" in edit || (!wdo.open && written.some((attribute) => !wdo.attributes.has(attribute))))
        throw new UnrecordedError(`${quote(progId)} wrote to ${name} what is no longer declared.`);
    }
    return found;
  }
}

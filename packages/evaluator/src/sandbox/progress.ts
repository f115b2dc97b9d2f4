import { NOTE_END, NOTE_START } from "./protocol.ts";

export interface Reached {
  /** One for each cell that ended, and perhaps the watchdog's. */
  marks: string;
  /** Of the cell that was running. */
  notes: string[];
}

/** Reads what a careful child has reported. It may end in the middle of a note. */
export function readProgress(report: string): Reached {
  const [first = "", ...parts] = report.split(NOTE_START);
  const reached: Reached = { marks: first, notes: [] };
  for (const [note = "", marks] of parts.map((part) => part.split(NOTE_END))) {
    if (marks === undefined) break;
    reached.marks += marks;
    if (/[a-z]/.test(marks)) reached.notes = [];
    else reached.notes.push(readNote(note));
  }
  return reached;
}

function readNote(json: string): string {
  try {
    return String(JSON.parse(json));
  } catch {
    return json;
  }
}

import { readFile, stat } from "node:fs/promises";
import { ActionTableError, checkFileSize, decodeText } from "@actiontable/schema";

const PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file. Check the path.",
  EISDIR: "It is a folder. Name a file in it.",
  EACCES: "It may not be read. Check its permissions.",
};

/** An error in one of a definition's files. */
export class FileError extends ActionTableError {
  readonly file: string;

  constructor(file: string, error: ActionTableError) {
    const { code, message, ...details } = error.toJSON();
    super(code, `${file}: ${message}`, details);
    this.file = file;
  }
}

/** Names the file in the errors of `work`, unless they name one already. */
export async function inFile<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof ActionTableError && !(error instanceof FileError) ? new FileError(file, error) : error;
  }
}

export function readBytes(file: string): Promise<Uint8Array> {
  return inFile(file, async () => {
    try {
      checkFileSize((await stat(file)).size);
      return await readFile(file);
    } catch (cause) {
      if (cause instanceof ActionTableError) throw cause;
      const { code = "", message } = cause as NodeJS.ErrnoException;
      throw new ActionTableError("NOT_FOUND", PROBLEMS[code] ?? message, { cause });
    }
  });
}

export function readText(file: string, encoding?: string): Promise<string> {
  return inFile(file, async () => decodeText(await readBytes(file), encoding));
}

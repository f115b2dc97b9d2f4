import { parse, printParseErrorCode, visit } from "jsonc-parser";
import { TABLE_LIMITS } from "../columns.ts";
import { type ErrorCode, errorFromFindings, finding, quote } from "../errors.ts";

/** Reads JSON as people type it, with comments and trailing commas. A repeated key is refused, since one would be lost. */
export function parseJson(text: string, code: ErrorCode): unknown {
  const fail = (message: string, line: number): never => {
    throw errorFromFindings([{ ...finding("error", code, null, null, message), line: line + 1 }]);
  };
  const open: Set<string>[] = [];
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > TABLE_LIMITS.nesting)
      fail(`The JSON nests deeper than ${TABLE_LIMITS.nesting} levels.`, line);
  };
  const end = (): void => void open.pop();
  const options = { allowTrailingComma: true };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _offset, _length, line) {
        if (key === "__proto__") fail('The key "__proto__" is reserved. Choose another.', line);
        if (open.at(-1)?.has(key)) fail(`The key ${quote(key)} stands twice in one object. Remove one.`, line);
        open.at(-1)?.add(key);
      },
      onError(error, offset, _length, line) {
        const problem = printParseErrorCode(error)
          .replace(/(?<!^)[A-Z]/g, " $&")
          .toLowerCase();
        const remedy = text.slice(offset).trim() ? "Mend it there." : "If the file was cut off, get a whole copy.";
        fail(`The JSON is malformed: ${problem}. ${remedy}`, line);
      },
    },
    options,
  );
  return parse(text, [], options);
}

import { compileVbScript } from "./index.ts";
import { Scope, toText } from "./runtime/index.ts";

/** Runs a script, and gives its variable `result` as text, or the number of the error that ended it. */
export function run(source) {
  const { common } = compileVbScript({ common: `${source}\nDim result`, cells: [] });
  if (common.error) throw common.error;
  try {
    return toText(new Function("$scope", `"use strict"; ${common.code}\nreturn var_result.value`)(new Scope()));
  } catch (error) {
    if (error.number === undefined) throw error;
    return error.number;
  }
}

/** Cases of one line each: an expression, ` → `, and its value as text or `error N`. */
export function casesOf(lines) {
  return lines
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ → ?/))
    .map(([source, expected]) => [source, expected.startsWith("error ") ? Number(expected.slice(6)) : expected]);
}

import { CODE_COLUMNS, type Column } from "../columns.ts";

// A spreadsheet runs a cell that starts like a formula. Writing puts a guard in front, and reading takes that one off.

const FORMULA_START = String.raw`(?:[\t\r\n]|\s*[=+\-@＝＋－＠])`;
const OF_TEXT = { guard: "'", needed: new RegExp(`^'*${FORMULA_START}`) };
/** In a script an apostrophe means something: `'--- note` is a VBScript comment. */
const OF_SCRIPT = { guard: "/**/", needed: new RegExp(String.raw`^(?:/\*\*/)*${FORMULA_START}`) };

const guardOf = (column: Column): typeof OF_TEXT =>
  (CODE_COLUMNS as readonly Column[]).includes(column) ? OF_SCRIPT : OF_TEXT;

export function addGuard(cell: string, column: Column): string {
  const { guard, needed } = guardOf(column);
  return needed.test(cell) ? guard + cell : cell;
}

export function removeGuard(cell: string, column: Column): string {
  const { guard, needed } = guardOf(column);
  return cell.startsWith(guard) && needed.test(cell) ? cell.slice(guard.length) : cell;
}

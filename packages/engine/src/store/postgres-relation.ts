export type Cell = string | number | null;

/** No name, JSON or XML that the engine stores can hold this character. */
const SEPARATOR = "\u001f";

/**
 * SQL for rows that are passed as one parameter for each column, from `$first` on. `columns` is like "id text, seq int".
 * The server splits text several times faster than it reads JSON or an array's literal.
 */
export function relationSql(columns: string, first: number, isOneRow: boolean): string {
  const [names, values]: [string[], string[]] = [[], []];
  for (const [name, type] of columns.split(",").map((column) => column.trim().split(" "))) {
    const parameter = `$${first + values.length}`;
    names.push(name as string);
    values.push(isOneRow ? `${parameter}::${type}` : `string_to_array(${parameter}, '${SEPARATOR}', '')::${type}[]`);
  }
  return `${isOneRow ? "(SELECT " : "unnest("}${values.join(", ")}) AS given(${names.join(", ")})`;
}

/** The parameters that go with `relationSql`. Empty text would be read as null. */
export function relationParameters(rows: Cell[][], isOneRow: boolean): Cell[] {
  const [first = []] = rows;
  if (isOneRow) return first;
  return first.map((_cell, column) => {
    const cells = rows.map((row) => row[column]);
    if (cells.some((cell) => typeof cell === "string" && cell.includes(SEPARATOR)))
      throw new RangeError("A value holds the character U+001F, which cannot be stored.");
    return cells.join(SEPARATOR);
  });
}

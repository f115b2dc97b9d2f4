import { CODE_COLUMNS, type CodeColumn } from "../columns.ts";
import type { Definition } from "../definition.ts";
import type { Diagnostic } from "../errors.ts";
import type { ParsedRow } from "../parsed-row.ts";
import { readJavaScript } from "./read-javascript.ts";
import { readVbScript } from "./read-vbscript.ts";
import { comparedWith } from "./requests.ts";
import type { ReadScript, Reference, Statement } from "./statement.ts";

export type CellTest = (row: ParsedRow, column: CodeColumn) => boolean;

export type Placed = [reference: Reference, place: Pick<Diagnostic, "row" | "column" | "line" | "inCommonScript">];

/** What a definition's scripts refer to, from their syntax trees. A script that does not parse refers to nothing. */
export class Scripts {
  readonly common: readonly Statement[];
  readonly #read: ReadScript;
  readonly #constants = new Map<string, unknown>();
  #declaring: Map<string, { statement: Statement }[]> | undefined;
  /** Tables repeat their cells, and each text is read once. */
  readonly #cells = new Map<string, Statement[]>();

  constructor({ commonScript = "", scriptLanguage }: Pick<Definition, "commonScript" | "scriptLanguage">) {
    this.#read = scriptLanguage === "vbscript" ? readVbScript : readJavaScript;
    this.common = this.#statementsOf(commonScript, "common");
  }

  /** In the cell's own text. */
  referencesOf(row: ParsedRow, column: CodeColumn): Reference[] {
    return this.#cell(row, column).flatMap(({ references }) => references);
  }

  /** Those of the common script, and of every cell of these rows. */
  *everyReference(rows: readonly ParsedRow[]): Generator<Placed> {
    for (const each of this.common.flatMap(({ references }) => references))
      yield [each, { row: null, column: null, line: each.line, inCommonScript: true }];
    for (const row of rows)
      for (const column of CODE_COLUMNS)
        for (const each of this.referencesOf(row, column)) yield [each, { row: row.number, column, line: each.line }];
  }

  /** In the cell's own text, and in the parts of the common script that it names, and that those name. */
  reachedFrom(row: ParsedRow, column: CodeColumn): Reference[] {
    return this.#statementsReachedFrom(row, column).flatMap(({ references }) => references);
  }

  /** The variables and functions that those parts name, in lower case. */
  namesReachedFrom(row: ParsedRow, column: CodeColumn): Set<string> {
    return new Set(this.#statementsReachedFrom(row, column).flatMap(({ names }) => [...names]));
  }

  #statementsReachedFrom(row: ParsedRow, column: CodeColumn): Statement[] {
    const declaring = (this.#declaring ??= Map.groupBy(
      this.common.flatMap((statement) => statement.declared.map((name) => ({ name, statement }))),
      ({ name }) => name,
    ));
    const reached = new Set(this.#cell(row, column));
    for (const { names } of reached)
      for (const name of names) for (const { statement } of declaring.get(name) ?? []) reached.add(statement);
    return [...reached];
  }

  /** Tells whether a cell may come to such a reference, in its own text or through the common script. */
  mayUse(isSuch: (reference: Reference) => boolean): CellTest {
    const declared = new Set(this.common.flatMap((statement) => statement.declared));
    const hasSuch = ({ references }: Statement): boolean => references.some(isSuch);
    // A statement like `helpers.arm = …` declares nothing, and may have changed whatever it names.
    const sets = (statement: Statement): Iterable<string> =>
      statement.declared.length > 0 ? statement.declared : statement.names.intersection(declared);
    const leading = new Set([...this.spread(this.common.filter(hasSuch), sets)].flatMap((each) => [...sets(each)]));
    return (row, column) =>
      this.#cell(row, column).some((each) => hasSuch(each) || !each.names.isDisjointFrom(leading));
  }

  /** These statements of the common script, those that name what they pass on, and so forth. */
  spread(first: readonly Statement[], passedOn: (statement: Statement) => Iterable<string>): Set<Statement> {
    const naming = Map.groupBy(
      this.common.flatMap((statement) => [...statement.names].map((name) => ({ name, statement }))),
      ({ name }) => name,
    );
    const reached = new Set(first);
    for (const each of reached)
      for (const name of passedOn(each))
        for (const { statement } of naming.get(name)?.splice(0) ?? []) reached.add(statement);
    return reached;
  }

  #cell(row: ParsedRow, column: CodeColumn): Statement[] {
    const cell = row[column];
    if (cell?.kind !== "script") return [];
    const role = column === "Condition" ? "condition" : "action";
    const statements = this.#cells.get(role + cell.source) ?? this.#statementsOf(cell.source, role);
    this.#cells.set(role + cell.source, statements);
    return statements;
  }

  #statementsOf(source: string, role: Parameters<ReadScript>[1]): Statement[] {
    try {
      return this.#read(source, role, this.#constants);
    } catch {
      return [];
    }
  }
}

/** The commands that these references compare the session's with. Undefined stands for any. */
export function commandsIn(references: readonly Reference[]): (string | undefined)[] {
  return comparedWith("command", references);
}

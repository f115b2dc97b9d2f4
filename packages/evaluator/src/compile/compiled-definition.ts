import {
  CODE_COLUMNS,
  type CodeColumn,
  type Failure,
  namesGivenTo,
  type ParsedRow,
  Scripts,
  Table,
  type WholeDefinition,
} from "@actiontable/schema";
import type { WdoType } from "@actiontable/wdo/values";
import { Calendar } from "../calendar.ts";
import type { AllowPlugins } from "../plugins/registry.ts";
import type { Layout, Program } from "../sandbox/protocol.ts";
import { wdoTypesOf } from "../transition/wdo-types.ts";
import { remedyFor, suggestName } from "./lint.ts";
import { type CompiledScripts, hintIfProgId } from "./program.ts";

export interface PluginUse {
  row: number;
  column: CodeColumn;
  progId: string;
}

const TAKES_DEFAULT_ACL = new Set(["OnCreate", "OnChange", "OnDelete"]);
let lastProgramId = 0;

export function pluginUsesOf(table: Table): PluginUse[] {
  return table.rows.flatMap((row) =>
    CODE_COLUMNS.flatMap((column) => {
      const cell = row[column];
      return cell?.kind === "plugin" ? { row: row.number, column, progId: cell.progId } : [];
    }),
  );
}

/** A definition that has passed its checks, ready to run. It never changes. */
export class CompiledDefinition {
  readonly definition: WholeDefinition;
  readonly tenant: string | null;
  /** Its rows carry the ACLs that apply, `defaultAcl` included. */
  readonly table: Table;
  /** The declared WDOs, and `Fields`. */
  readonly wdos: ReadonlyMap<string, WdoType>;
  readonly pluginUses: readonly PluginUse[];
  readonly commands: readonly string[];
  readonly allowPlugins: AllowPlugins;
  readonly program: Program;
  readonly hasScripts: boolean;
  readonly scripts: CompiledScripts;
  #calendar: Calendar | undefined;
  #calledByName: ReadonlySet<string> | undefined;

  constructor(
    definition: WholeDefinition,
    table: Table,
    scripts: CompiledScripts,
    allowPlugins: AllowPlugins,
    tenant: string | null,
  ) {
    const { defaultAcl = [], wdos = {} } = definition;
    const withAcl = (row: ParsedRow): ParsedRow =>
      row.acl.length === 0 && TAKES_DEFAULT_ACL.has(row.event)
        ? { ...row, acl: [...defaultAcl], hasDefaultAcl: true }
        : row;
    this.definition = definition;
    this.tenant = tenant;
    this.table = new Table(table.rows.map(withAcl));
    this.wdos = wdoTypesOf(wdos);
    this.pluginUses = pluginUsesOf(table);
    this.commands = Object.keys(definition.commands ?? {});
    this.allowPlugins = allowPlugins;
    this.scripts = scripts;
    this.hasScripts = scripts.sections.length > 1;
    const layout: Layout = {
      rows: this.table.rows.map(withoutText),
      wdos,
      commands: this.commands,
      bindings: scripts.bindings,
    };
    this.program = {
      id: ++lastProgramId,
      tenant: tenant ?? "",
      language: definition.scriptLanguage ?? "javascript",
      source: scripts.source,
      layout: JSON.stringify(layout),
    };
  }

  get calendar(): Calendar {
    return (this.#calendar ??= new Calendar(this.definition.calendar));
  }

  /** The ProgIDs that scripts call, where they are written out. */
  get calledByName(): ReadonlySet<string> {
    return (this.#calledByName ??= new Set(
      namesGivenTo("call", this.table, new Scripts(this.definition)).map(([name]) => name),
    ));
  }

  /** Whether the common script's top level does more than declare functions. */
  get hasTopLevel(): boolean {
    return this.hasScripts && new Scripts(this.definition).common.some(({ kind }) => kind !== "declares");
  }

  /** Turns the program's line into the cell's or the common script's, and adds what the sandbox could not know. */
  explain({ line, ...failure }: Failure): Failure {
    const { sections, names } = this.scripts;
    const section = sections.findLast(({ firstLine }) => firstLine <= (line ?? 0));
    const unknown = /^ReferenceError: (\S+) is not defined$/.exec(failure.message)?.[1];
    if (unknown)
      failure.message += `.${this.#progIdHint(failure) || suggestName(unknown, names) || remedyFor(unknown)}`;
    if (failure.message.startsWith("TypeError: Assignment to constant")) {
      failure.message += " A WDO is changed through its attributes, and a list with push or splice.";
    }
    if (!section || line === undefined) return failure;
    if (section.row === undefined) return { ...failure, line: line - section.firstLine + 1, inCommonScript: true };
    // A function of another cell's may have come here through a common variable.
    const isOwn = section.row === failure.row && section.column === failure.column;
    return isOwn ? { ...failure, line: line - section.firstLine + 1 } : failure;
  }

  #progIdHint({ row = 0, column }: Failure): string {
    const cell = this.table.rows[row - 1]?.[column as CodeColumn];
    return cell?.kind === "script" ? hintIfProgId(cell.source, column as CodeColumn) : "";
  }
}

function withoutText(row: ParsedRow): ParsedRow {
  const slim = { ...row, id: "", caption: "" };
  for (const column of CODE_COLUMNS) if (slim[column]?.kind === "script") slim[column] = { kind: "script", source: "" };
  return slim;
}

import { ArrowDown, ArrowUp, BetweenHorizontalStart, CopyPlus, type LucideIcon, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Check } from "../../../parts/checks.tsx";

export interface RowCommands {
  add(): void;
  insert(): void;
  duplicate(): void;
  remove(): void;
  moveUp(): void;
  moveDown(): void;
}

const TOOLS: [command: keyof RowCommands, label: string, keys: string, icon: LucideIcon][] = [
  ["insert", "Insert above", "Ctrl+Enter", BetweenHorizontalStart],
  ["duplicate", "Duplicate", "Ctrl+D", CopyPlus],
  ["moveUp", "Move up", "Alt+↑", ArrowUp],
  ["moveDown", "Move down", "Alt+↓", ArrowDown],
  ["remove", "Remove", "Ctrl+Delete", Trash2],
];

export function rowCommandFor({ key, altKey, ctrlKey, metaKey }: React.KeyboardEvent): keyof RowCommands | undefined {
  const withAlt: Record<string, keyof RowCommands> = { ArrowUp: "moveUp", ArrowDown: "moveDown" };
  const withControl: Record<string, keyof RowCommands> = {
    Enter: "insert",
    d: "duplicate",
    Delete: "remove",
    Backspace: "remove",
  };
  return altKey ? withAlt[key] : ctrlKey || metaKey ? withControl[key] : undefined;
}

interface ToolbarProps {
  commands: RowCommands;
  /** Such as "row 3". Undefined in an empty table. */
  selected: string | undefined;
  showsAll: boolean;
  setShowsAll(showsAll: boolean): void;
  children: ReactNode;
}

export function Toolbar({ commands, selected, showsAll, setShowsAll, children }: ToolbarProps): ReactNode {
  return (
    <div className="row grid-tools">
      <button onClick={commands.add}>
        <Plus /> Add row
      </button>
      {TOOLS.map(([command, label, keys, Icon]) => (
        <button
          key={command}
          className="quiet"
          title={`${label}: ${selected} (${keys})`}
          aria-label={label}
          disabled={!selected}
          // The second click of a double click would hit the row that has moved up.
          onClick={({ detail }) => (command !== "remove" || detail < 2) && commands[command]()}
        >
          <Icon /> <span className="wide-only">{label}</span>
        </button>
      ))}
      <span className="grow" />
      <Check label="All columns" isChecked={showsAll} onChange={setShowsAll} />
      {children}
    </div>
  );
}

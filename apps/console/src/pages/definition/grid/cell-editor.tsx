import {
  acceptCompletion,
  type Completion,
  completionStatus,
  hasNextSnippetField,
  nextSnippetField,
} from "@codemirror/autocomplete";
import { insertNewlineAndIndent } from "@codemirror/commands";
import type { Command } from "@codemirror/view";
import {
  type Column,
  type Definition,
  type Diagnostic,
  END_STATE_FLAG,
  type EventType,
  parseAcl,
  parseFlags,
  PLUGIN_FLAGS,
} from "@actiontable/schema";
import { type ReactNode, type RefObject, useEffectEvent, useState } from "react";
import { Dialog, Popover } from "react-aria-components";
import { Checks } from "../../../parts/checks.tsx";
import { CodeEditor } from "../code/code-editor.tsx";
import { type Choices, completeFrom, completeScript, rolesOf } from "../code/completions.ts";
import { isCode, textOf } from "./columns.ts";
import { CellText } from "./table.tsx";

export type Ending = "down" | "next" | "previous" | "stay" | "away" | "cancel";

export interface CellEditorProps {
  definition: Definition;
  label: string;
  column: Column;
  text: string;
  /** As the cell was before the edit. */
  original: string;
  cell: RefObject<HTMLElement | null>;
  diagnostics: readonly Diagnostic[];
  onChange(text: string): void;
  onEnd(ending: Ending): void;
}

const EVENTS: Record<EventType, string> = {
  OnChange: "a command, a vote or an edit",
  OnCreate: "a new instance",
  OnEnter: "on entering NewState",
  OnExit: "on leaving State",
  OnExpiry: "a timer",
  OnReceive: "a reply or a result",
  OnDelete: "a delete",
};

const FLAGS = new Map([
  [END_STATE_FLAG, "NewState ends the process"],
  [PLUGIN_FLAGS.Condition, "Condition is a plugin's ProgID"],
  [PLUGIN_FLAGS.Action, "Action is a plugin's ProgID"],
  [PLUGIN_FLAGS.CompensatingAction, "CompensatingAction is a plugin's ProgID"],
]);

export const hasBoxes = (column: Column): boolean => column === "Flags" || column === "TransitionACL";

function statesOf({ actionTable }: Definition, { column, text, original }: CellEditorProps): Completion[] {
  const all = actionTable.flatMap((row) => [textOf(row, "State"), textOf(row, "NewState")]);
  // The cell itself may hold the first letter of a name by now.
  const others = new Set([...all.toSpliced(all.indexOf(text), 1), original].filter((state) => state && state !== "*"));
  return [
    ...[...others].map((label) => ({ label })),
    { label: "*", detail: column === "State" ? "any open state" : "stay" },
  ];
}

function choicesFor(props: CellEditorProps): Choices | undefined {
  const { definition, column, original } = props;
  if (column === "State" || column === "NewState") return completeFrom(statesOf(definition, props), original, true);
  const events = Object.entries(EVENTS).map(([label, detail]) => ({ label, detail }));
  return column === "EventType" ? completeFrom(events, original, false) : undefined;
}

function Boxes({ definition, label, column, text, cell, onChange, onEnd }: CellEditorProps): ReactNode {
  return (
    <>
      <CellText column={column} text={text} />
      <Popover className="popover" triggerRef={cell} isOpen placement="bottom start" onOpenChange={() => onEnd("stay")}>
        <Dialog aria-label={label}>
          {/* So that the first box has the keyboard, and Enter ends the edit. */}
          <form
            ref={(form) =>
              void (
                form?.contains(document.activeElement) || form?.querySelector("input")?.focus({ preventScroll: true })
              )
            }
            onSubmit={(event) => (event.preventDefault(), onEnd("stay"))}
          >
            {column === "Flags" ? (
              <Checks
                legend="Flags"
                offered={[...FLAGS.keys()]}
                chosen={[...FLAGS.keys()].filter((flag) => parseFlags(text) & flag)}
                labelOf={(flag) => FLAGS.get(flag) as string}
                onChange={(flags) => onChange(String(flags.reduce((sum, flag) => sum + flag, 0)))}
              />
            ) : (
              <Checks
                legend="Who may do this"
                offered={rolesOf(definition)}
                chosen={parseAcl(text)}
                onChange={(roles) => onChange(roles.join(", "))}
              />
            )}
            <button>Done</button>
          </form>
        </Dialog>
      </Popover>
    </>
  );
}

function Typing(props: CellEditorProps): ReactNode {
  const { definition, label, column, text, diagnostics, onChange } = props;
  const [choices] = useState(() => choicesFor(props));
  const end = useEffectEvent(props.onEnd);
  const ending =
    (how: Ending): Command =>
    (view) => {
      if (isCode(column) && how !== "cancel" && acceptCompletion(view)) return true;
      if (how === "next" && hasNextSnippetField(view.state)) return nextSnippetField(view);
      if (how === "cancel" && !choices && completionStatus(view.state) === "active") return false;
      // Someone who types fast is ahead of the list.
      const [best] = choices && how !== "cancel" && !acceptCompletion(view) ? choices(view).options : [];
      if (best) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: best.label } });
      end(how);
      return true;
    };
  const lineBreak: Command = (view) => !isCode(column) || insertNewlineAndIndent(view);
  const keys = [
    { key: "Enter", run: ending("down"), shift: lineBreak },
    { key: "Alt-Enter", run: lineBreak },
    { key: "Tab", run: ending("next"), shift: ending("previous") },
    { key: "Escape", run: ending("cancel") },
  ];
  return (
    <CodeEditor
      label={label}
      text={text}
      kind={choices ? "list" : "cell"}
      language={isCode(column) ? (definition.scriptLanguage ?? "javascript") : "text"}
      complete={isCode(column) ? completeScript(definition) : choices}
      diagnostics={diagnostics}
      keys={keys}
      onChange={onChange}
      onBlur={() => props.onEnd("away")}
    />
  );
}

export function CellEditor(props: CellEditorProps): ReactNode {
  return hasBoxes(props.column) ? <Boxes {...props} /> : <Typing {...props} />;
}

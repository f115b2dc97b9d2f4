import { Plus, Trash2, X } from "lucide-react";
import type { ReactNode } from "react";

import { ValueField, type ValueFieldProps } from "../../../parts/text-field.tsx";

/** A part of the definition's schema. */
interface Rule {
  safeParse(value: unknown): { error?: { issues: { message: string }[] } | undefined };
}

/** With the same key in the same place. An undefined value removes it. */
export function withEntry<Value>(
  record: Readonly<Record<string, Value>> | undefined,
  key: string,
  value: Value | undefined,
  newKey: string = key,
): Record<string, Value> {
  const entries = Object.entries({ ...record, [key]: value });
  return Object.fromEntries(
    entries.flatMap(([each, its]) => (its === undefined ? [] : [[each === key ? newKey : each, its]])),
  );
}

export const unlessEmpty = <Item,>(items: readonly Item[]): readonly Item[] | undefined =>
  items.length > 0 ? items : undefined;

/** Reads a name by the definition's own rule for it. */
export const readName =
  (schema: Rule, taken: readonly string[]) =>
  (text: string): string | Error => {
    const name = text.trim();
    const problem = taken.includes(name)
      ? "There is one with this name already."
      : schema.safeParse(name).error?.issues[0]?.message;
    return problem ? new Error(problem) : name;
  };

/** A second click would hit what has moved up. */
export function RemoveButton({ label, onRemove }: { label: string; onRemove(): void }): ReactNode {
  return (
    <button
      type="button"
      className="quiet"
      aria-label={`Remove ${label}`}
      title="Remove"
      onClick={({ detail }) => detail < 2 && onRemove()}
    >
      <Trash2 />
    </button>
  );
}

interface AddProps extends Pick<ValueFieldProps<string>, "read" | "input"> {
  label: string;
  onAdd(name: string): void;
}

/** What is typed is added on Enter, and on leaving the field. */
export function AddField({ label, read, input, onAdd }: AddProps): ReactNode {
  return (
    <div className="add-field">
      <Plus />
      <ValueField
        label={label}
        isLabelHidden
        text=""
        read={read}
        waitsForBlur
        input={{ placeholder: label, ...input }}
        onChange={onAdd}
      />
    </div>
  );
}

interface ChipsProps extends Pick<AddProps, "input"> {
  noun: string;
  items: readonly string[] | undefined;
  schema: Rule;
  onChange(items: readonly string[] | undefined): void;
}

export function Chips({ noun, items = [], schema, input = {}, onChange }: ChipsProps): ReactNode {
  return (
    <div className="row">
      {items.map((item) => (
        <span key={item} className="badge chip">
          {item}
          <button
            className="quiet"
            aria-label={`Remove ${noun} ${item}`}
            onClick={({ detail }) => detail < 2 && onChange(unlessEmpty(items.filter((each) => each !== item)))}
          >
            <X />
          </button>
        </span>
      ))}
      <AddField
        label={`Add a ${noun}`}
        read={readName(schema, items)}
        input={input}
        onAdd={(item) => onChange([...items, item])}
      />
    </div>
  );
}

import { Plus, Trash2 } from "lucide-react";
import { type InputHTMLAttributes, type ReactNode, useState } from "react";
import type { Attribute, Data, Section, Value, Values } from "./form-data.ts";
import { usePaging } from "./pager.tsx";
import { labelOf } from "./values.tsx";

const INPUTS: Partial<Record<Attribute["type"], InputHTMLAttributes<HTMLInputElement>>> = {
  INT32: { type: "number", step: 1, min: -(2 ** 31), max: 2 ** 31 - 1 },
  INT64: { inputMode: "numeric", pattern: "-?[0-9]{1,19}", title: "A whole number" },
  DOUBLE: { type: "number", step: "any" },
  MONEY: { type: "number", step: "any" },
  DATE: { type: "date", max: "9999-12-31" },
  DATETIME: { type: "datetime-local", step: "any", max: "9999-12-31T23:59" },
};

const PAGE_ITEMS = 20;

/** A stored moment as the browser's clock shows it. What is being typed has no zone, and stays as it is. */
function asLocalTime(text: string): string {
  if (!text.endsWith("Z")) return text;
  const moment = new Date(text);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().replace(/(\.000)?Z$/, "");
}

interface FieldProps {
  name: string;
  attribute: Attribute;
  value: Value | undefined;
  /** A number or a date that is set cannot be emptied. */
  isSet: boolean;
  isCreate: boolean;
  onChange: (value: Value) => void;
}

function Field({
  name,
  attribute: { type, requiredAtEnactment },
  value,
  isSet,
  isCreate,
  onChange,
}: FieldProps): ReactNode {
  if (type === "BOOLEAN") {
    return (
      <label className="row">
        <input type="checkbox" checked={value === true} onChange={({ target }) => onChange(target.checked)} />{" "}
        {labelOf(name)}
      </label>
    );
  }
  const required = (isCreate && requiredAtEnactment) || (isSet && type !== "STRING");
  const text = String(value ?? "");
  const shared = {
    required,
    value: type === "DATETIME" ? asLocalTime(text) : text,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <label className="field">
      <span className={required ? "required" : undefined}>{labelOf(name)}</span>
      {type === "STRING" ? <textarea rows={1} {...shared} /> : <input {...INPUTS[type]} {...shared} />}
    </label>
  );
}

function AddField({ onAdd }: { onAdd: (name: string) => void }): ReactNode {
  const [name, setName] = useState("");
  const add = (): unknown => name.trim() && (onAdd(name.trim()), setName(""));
  return (
    <div className="row">
      <input
        aria-label="Name of a new field"
        placeholder="Name of a new field"
        value={name}
        onKeyDown={(event) => event.key === "Enter" && (event.preventDefault(), add())}
        onChange={({ target }) => setName(target.value)}
      />
      <button type="button" disabled={!name.trim()} onClick={add}>
        <Plus /> Add field
      </button>
    </div>
  );
}

interface ItemsProps {
  items: Values[];
  fieldsOf: (item: Values, onEdit: (values: Values) => void) => ReactNode;
  onChange: (items: Values[]) => void;
}

function Items({ items, fieldsOf, onChange }: ItemsProps): ReactNode {
  const { first, end, show, buttons } = usePaging(items.length, PAGE_ITEMS, "Items");
  const itemAt = (item: Values, index: number): ReactNode => (
    <div key={index} className="list-item" role="group" aria-label={`Item ${index + 1}`}>
      {fieldsOf(item, (values) => onChange(items.with(index, values)))}
      <button
        type="button"
        className="quiet"
        aria-label={`Remove item ${index + 1}`}
        onClick={() => onChange(items.toSpliced(index, 1))}
      >
        <Trash2 />
      </button>
    </div>
  );
  return (
    <>
      {items.slice(first, end).map((item, offset) => itemAt(item, first + offset))}
      <div className="row">
        <button type="button" onClick={() => (onChange([...items, {}]), show(items.length))}>
          <Plus /> Add item
        </button>
        {buttons}
      </div>
    </>
  );
}

interface DataFieldsProps {
  sections: Section[];
  /** Undefined for a create. */
  stored: Data | undefined;
  edits: Data;
  isLocked: boolean;
  onChange: (edits: Data) => void;
}

export function DataFields({ sections, stored, edits, isLocked, onChange }: DataFieldsProps): ReactNode {
  return sections.map(({ name, isList, isOpen, attributes }) => {
    const set = (value: Values | Values[]): void => onChange({ ...edits, [name]: value });
    const fieldsOf = (before: Values, edited: Values, onEdit: (values: Values) => void): ReactNode =>
      attributes.map(([key, attribute]) => (
        <Field
          key={key}
          name={key}
          attribute={attribute}
          value={Object.hasOwn(edited, key) ? edited[key] : Object.hasOwn(before, key) ? before[key] : undefined}
          isSet={Object.hasOwn(before, key)}
          isCreate={!stored}
          onChange={(value) => onEdit({ ...edited, [key]: value })}
        />
      ));
    const items = (edits[name] ?? stored?.[name] ?? []) as Values[];
    const edited = (edits[name] ?? {}) as Values;
    return (
      <fieldset key={name} disabled={isLocked}>
        <legend>{labelOf(name)}</legend>
        {!isList && fieldsOf((stored?.[name] ?? {}) as Values, edited, set)}
        {isOpen && <AddField onAdd={(key) => set({ [key]: "", ...edited })} />}
        {isList && <Items items={items} fieldsOf={(item, onEdit) => fieldsOf({}, item, onEdit)} onChange={set} />}
      </fieldset>
    );
  });
}

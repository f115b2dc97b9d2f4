import { Plus, Trash2 } from "lucide-react";
import { type InputHTMLAttributes, type ReactNode, useState } from "react";
import type { Attribute, Data, Section, Value, Values } from "./form-data.ts";
import { labelOf } from "./values.tsx";

const INPUTS: Partial<Record<Attribute["type"], InputHTMLAttributes<HTMLInputElement>>> = {
  INT32: { type: "number", step: 1, min: -(2 ** 31), max: 2 ** 31 - 1 },
  INT64: { inputMode: "numeric", pattern: "-?[0-9]{1,19}", title: "A whole number" },
  DOUBLE: { type: "number", step: "any" },
  MONEY: { type: "number", step: 0.01 },
  DATE: { type: "date", max: "9999-12-31" },
  DATETIME: { type: "datetime-local", step: "any", max: "9999-12-31T23:59" },
};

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
    value: type === "DATETIME" ? text.replace(/(\.000)?Z$/, "") : text,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <label className="field">
      <span className={required ? "required" : undefined}>{labelOf(name) + (type === "DATETIME" ? " (UTC)" : "")}</span>
      {type === "STRING" ? <textarea rows={1} {...shared} /> : <input {...INPUTS[type]} {...shared} />}
    </label>
  );
}

function AddField({ onAdd }: { onAdd: (name: string) => void }): ReactNode {
  const [name, setName] = useState("");
  return (
    <div className="row">
      <input
        aria-label="Name of a new field"
        placeholder="Name of a new field"
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <button type="button" disabled={!name.trim()} onClick={() => (onAdd(name.trim()), setName(""))}>
        <Plus /> Add field
      </button>
    </div>
  );
}

interface DataFieldsProps {
  sections: Section[];
  /** Undefined for a create. */
  stored: Data | undefined;
  edits: Data;
  onChange: (edits: Data) => void;
}

export function DataFields({ sections, stored, edits, onChange }: DataFieldsProps): ReactNode {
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
      <fieldset key={name}>
        <legend>{labelOf(name)}</legend>
        {!isList && fieldsOf((stored?.[name] ?? {}) as Values, edited, set)}
        {isOpen && <AddField onAdd={(key) => set({ [key]: "", ...edited })} />}
        {isList &&
          items.map((item, index) => (
            <div key={index} className="list-item" role="group" aria-label={`Item ${index + 1}`}>
              {fieldsOf({}, item, (values) => set(items.with(index, values)))}
              <button
                type="button"
                className="quiet"
                aria-label={`Remove item ${index + 1}`}
                onClick={() => set(items.toSpliced(index, 1))}
              >
                <Trash2 />
              </button>
            </div>
          ))}
        {isList && (
          <button type="button" onClick={() => set([...items, {}])}>
            <Plus /> Add item
          </button>
        )}
      </fieldset>
    );
  });
}

import { Plus, Trash2 } from "lucide-react";
import { type InputHTMLAttributes, type ReactNode, useId, useState } from "react";
import { Input, Label, TextArea, TextField } from "react-aria-components";
import { FieldNotes } from "./field-notes.tsx";
import { Check } from "./checks.tsx";
import { type Attribute, type Data, isRequired, type Section, type Value, type Values } from "./form-data.ts";
import { numberAsTyped } from "./number-text.ts";
import { usePaging } from "./pager.tsx";
import { formatValue, labelOf } from "./values.tsx";

/** Numbers are typed as text: a number input drops the separators that it does not expect, and changes under the wheel. */
const INPUTS: Partial<Record<Attribute["type"], Pick<InputHTMLAttributes<HTMLInputElement>, "type" | "step" | "max">>> =
  {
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
  label: string;
  attribute: Attribute;
  value: Value | undefined;
  isNeeded?: boolean;
  problem?: string | undefined;
  /** Otherwise a problem shows only once the field has been left, so that it does not nag at what is half typed. */
  showsProblem?: boolean;
  onChange(value: Value): void;
}

function Choice({ label, attribute, value = "", isNeeded, problem, onChange }: FieldProps): ReactNode {
  const id = useId();
  const choices = [...new Set<Value>(["", ...(attribute.choices ?? []), value])];
  return (
    <div className="field">
      <label htmlFor={id} className={isNeeded ? "required" : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={choices.indexOf(value)}
        aria-invalid={Boolean(problem)}
        aria-describedby={`${id}-more`}
        onChange={({ target }) => onChange(choices[Number(target.value)] as Value)}
      >
        {choices.map((choice, at) => (
          <option key={at} value={at}>
            {choice === "" ? "" : formatValue(choice, attribute)}
          </option>
        ))}
      </select>
      <small id={`${id}-more`} className={problem && "field-error"}>
        {problem ?? attribute.hint}
      </small>
    </div>
  );
}

export function Field(props: FieldProps): ReactNode {
  const { label, attribute, value, isNeeded = false, showsProblem, onChange } = props;
  const { type, hint, choices, min } = attribute;
  const [wasLeft, setLeft] = useState(false);
  const problem = showsProblem || wasLeft ? props.problem : undefined;
  if (type === "BOOLEAN")
    return (
      <div>
        <Check label={label} isChecked={value === true} onChange={onChange} />
        {hint && <small>{hint}</small>}
      </div>
    );
  if (choices) return <Choice {...props} problem={problem} />;
  const text = typeof value === "number" ? numberAsTyped(value) : String(value ?? "");
  // A phone's keypad for decimals has no minus.
  const inputMode = !INPUTS[type] && Number(min) >= 0 ? "decimal" : undefined;
  return (
    <TextField
      className="field"
      value={type === "DATETIME" ? asLocalTime(text) : text}
      isRequired={isNeeded}
      isInvalid={Boolean(problem)}
      validationBehavior="aria"
      onChange={onChange}
      // Not on the way to a button: the message would move it from under the pointer.
      onBlur={({ relatedTarget }) =>
        relatedTarget?.matches("input:not([type=checkbox]), textarea, select") && setLeft(value !== undefined)
      }
    >
      <Label className={isNeeded ? "required" : ""}>{label}</Label>
      {type === "STRING" ? <TextArea rows={1} /> : <Input {...INPUTS[type]} inputMode={inputMode} autoComplete="off" />}
      <FieldNotes hint={hint} problem={problem} />
    </TextField>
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
  /** The first that has a problem to show. */
  faulty: number | undefined;
  fieldsOf: (item: Values, index: number) => ReactNode;
  onChange: (items: Values[]) => void;
}

function Items({ items, faulty, fieldsOf, onChange }: ItemsProps): ReactNode {
  const { first, end, show, buttons } = usePaging(items.length, PAGE_ITEMS, "Items");
  const itemAt = (item: Values, index: number): ReactNode => (
    <div key={index} className="list-item" role="group" aria-label={`Item ${index + 1}`}>
      {fieldsOf(item, index)}
      <button
        type="button"
        className="quiet"
        aria-label={`Remove item ${index + 1}`}
        onClick={({ detail }) => detail < 2 && onChange(items.toSpliced(index, 1))}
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
        {faulty !== undefined && (faulty < first || faulty >= end) && (
          <button type="button" className="danger-text" onClick={() => show(faulty)}>
            Item {faulty + 1} needs mending
          </button>
        )}
        {buttons}
      </div>
    </>
  );
}

export interface DataFieldsProps {
  sections: Section[];
  /** Undefined for a create. */
  stored: Data | undefined;
  edits: Data;
  problems: ReadonlyMap<string, string>;
  showsProblems: boolean;
  isLocked: boolean;
  onChange: (edits: Data) => void;
}

export function DataFields({
  sections,
  stored,
  edits,
  problems,
  showsProblems,
  isLocked,
  onChange,
}: DataFieldsProps): ReactNode {
  return sections.map(({ name, isList, isOpen, attributes }) => {
    const set = (value: Values | Values[]): void => onChange({ ...edits, [name]: value });
    const fieldsOf = (path: string, before: Values, edited: Values, onEdit: (values: Values) => void): ReactNode =>
      attributes.map(([key, attribute]) => (
        <Field
          key={key}
          label={attribute.label ?? labelOf(key)}
          attribute={attribute}
          value={Object.hasOwn(edited, key) ? edited[key] : Object.hasOwn(before, key) ? before[key] : undefined}
          isNeeded={isRequired(attribute, Object.hasOwn(before, key))}
          problem={problems.get(`${path}.${key}`)}
          showsProblem={showsProblems}
          onChange={(value) => onEdit({ ...edited, [key]: value })}
        />
      ));
    const items = (edits[name] ?? stored?.[name] ?? []) as Values[];
    const edited = (edits[name] ?? {}) as Values;
    const faulty = showsProblems ? [...problems.keys()].find((path) => path.startsWith(`${name}[`)) : undefined;
    return (
      <fieldset key={name} disabled={isLocked}>
        <legend>{labelOf(name)}</legend>
        {!isList && fieldsOf(name, (stored?.[name] ?? {}) as Values, edited, set)}
        {isOpen && <AddField onAdd={(key) => set({ [key]: "", ...edited })} />}
        {isList && (
          <Items
            items={items}
            faulty={faulty === undefined ? undefined : parseInt(faulty.slice(name.length + 1))}
            fieldsOf={(item, at) => fieldsOf(`${name}[${at}]`, {}, item, (values) => set(items.with(at, values)))}
            onChange={set}
          />
        )}
      </fieldset>
    );
  });
}

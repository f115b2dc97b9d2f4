import { createContext, type ReactNode, useContext, useEffect, useId, useState } from "react";
import { Input, Label, TextField } from "react-aria-components";
import { FieldNotes } from "./field-notes.tsx";

/** Learns which fields hold text that is no value, so that what surrounds them does not go ahead without it. */
export const FieldProblems = createContext<(id: string, problem: string | undefined) => void>(() => {});

export interface ValueFieldProps<Value> {
  label: string;
  hint?: string | undefined;
  /** The label is only for those who cannot see the column's heading. */
  isLabelHidden?: boolean;
  text: string;
  read(text: string): Value | Error;
  onChange(value: Value): void;
  /** For a name, which may clash with another while it is half typed. */
  waitsForBlur?: boolean;
  input?: Pick<
    React.InputHTMLAttributes<HTMLInputElement>,
    "type" | "inputMode" | "list" | "placeholder" | "autoFocus"
  >;
}

/** A field whose text is read into a value. Text that cannot be read stays, with its message. */
export function ValueField<Value>({
  label,
  hint,
  isLabelHidden,
  text,
  read,
  onChange,
  waitsForBlur,
  input,
}: ValueFieldProps<Value>): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [id, report] = [useId(), useContext(FieldProblems)];
  const isEdited = typed !== undefined && typed !== text;
  const value = isEdited ? read(typed) : undefined;
  const problem = value instanceof Error ? value.message : undefined;
  useEffect(() => {
    report(id, problem && `${label}: ${problem}`);
    return () => report(id, undefined);
  }, [report, id, label, problem]);

  function type(next: string): void {
    const its = read(next);
    setTyped(next);
    if (!waitsForBlur && !(its instanceof Error)) onChange(its);
  }
  function leave(): void {
    if (problem) return;
    if (waitsForBlur && isEdited) onChange(value as Value);
    setTyped(undefined);
  }
  return (
    <TextField
      className="field"
      value={typed ?? text}
      isInvalid={Boolean(problem)}
      validationBehavior="aria"
      onChange={type}
      onBlur={leave}
    >
      <Label className={isLabelHidden ? "unseen" : ""}>{label}</Label>
      <Input {...input} autoComplete="off" onKeyDown={({ key }) => key === "Enter" && leave()} />
      <FieldNotes hint={hint} problem={problem} />
    </TextField>
  );
}

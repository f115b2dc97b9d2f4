import { type SubmitEvent, useState } from "react";
import type { DataFieldsProps } from "./data-fields.tsx";
import { type Data, readForm, type Section } from "./form-data.ts";

export interface DataForm {
  data: Data;
  isSound: boolean;
  fields: Pick<DataFieldsProps, "sections" | "stored" | "edits" | "problems" | "showsProblems">;
  /** For the form's `onSubmit`. With a problem, it leads to the first such field instead. */
  submitting(send: (data: Data) => void): (event: SubmitEvent<HTMLFormElement>) => void;
}

/** `refusals` are the server's messages for fields. They do not keep the form from being sent again. */
export function useDataForm(
  sections: Section[],
  edits: Data,
  stored: Data | undefined,
  refusals: ReadonlyMap<string, string> = new Map(),
): DataForm {
  const [showsProblems, setShowsProblems] = useState(false);
  const { data, problems } = readForm(sections, edits, stored);
  return {
    data,
    isSound: problems.size === 0,
    fields: { sections, stored, edits, showsProblems, problems: new Map([...refusals, ...problems]) },
    submitting: (send) => (event) => {
      const form = event.currentTarget;
      event.preventDefault();
      setShowsProblems(true);
      if (problems.size === 0) send(data);
      else
        requestAnimationFrame(() =>
          form.querySelector<HTMLElement>("[aria-invalid=true], button.danger-text")?.focus(),
        );
    },
  };
}

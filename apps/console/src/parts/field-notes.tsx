import type { ReactNode } from "react";
import { FieldError, Text } from "react-aria-components";

/** What stands below a field's input. */
export function FieldNotes({ hint, problem }: { hint: ReactNode; problem: ReactNode }): ReactNode {
  return (
    <>
      {hint && (
        <Text slot="description" elementType="small">
          {hint}
        </Text>
      )}
      <FieldError className="field-error">{problem}</FieldError>
    </>
  );
}

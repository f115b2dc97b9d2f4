import type { Definition, Instance } from "@actiontable/engine";
import { useMutation } from "@tanstack/react-query";
import { ChevronDown, Wrench } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, Menu, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { goTo } from "../../address.ts";
import { call, withQuery } from "../../api.ts";
import { Field } from "../../parts/data-fields.tsx";
import { Dialog } from "../../parts/layout.tsx";
import { ErrorNotice } from "../../parts/status.tsx";
import { statesOf } from "../../parts/states.ts";
import { useUnsaved } from "../../unsaved.ts";

const STEPS = {
  move: ["Move", "It is put into that state without asking the rules, and the state's own entry actions run."],
  cancel: ["Cancel", "It ends where it is. Its timers, questions, calls and children end too."],
  purge: [
    "Purge",
    "It is removed for good, with its data, its history and its children. Only the server's log keeps your reason.",
  ],
} as const;

interface Props {
  instance: Instance;
  definition: Definition;
}

function StepDialog({
  instance: { id },
  definition,
  step,
  onClose,
}: Props & { step: keyof typeof STEPS; onClose(): void }): ReactNode {
  const [label, consequence] = STEPS[step];
  const [reason = "", setReason] = useUnsaved<string>(`reason to ${step} ${id}`);
  const [to, setTo] = useState("");
  const sending = useMutation({
    mutationFn: () =>
      step === "purge"
        ? call(withQuery("/purge", { reason }), { body: { id } })
        : call(`/instances/${id}/${step}`, { body: { reason, ...(to && { to }) } }),
    onSuccess: () => (setReason(undefined), step === "purge" ? goTo("/instances") : onClose()),
  });
  return (
    <Dialog title={`${label} this instance`} isBusy={sending.isPending} onClose={onClose}>
      <form onSubmit={(event) => (event.preventDefault(), sending.mutate())}>
        <p>{consequence}</p>
        <fieldset disabled={sending.isPending}>
          {step === "move" && (
            <Field
              label="To the state"
              attribute={{ type: "STRING", choices: statesOf(definition) }}
              isNeeded
              value={to}
              onChange={(state) => setTo(state as string)}
            />
          )}
          <Field
            label="Reason"
            attribute={{ type: "STRING" }}
            isNeeded
            value={reason}
            onChange={(text) => setReason(text as string)}
          />
        </fieldset>
        <ErrorNotice error={sending.error} />
        <div className="row end">
          <button type="button" disabled={sending.isPending} onClick={onClose}>
            Leave it
          </button>
          <button
            className={step === "move" ? "primary" : "destructive"}
            disabled={sending.isPending || !reason.trim() || (step === "move" && !to)}
          >
            {sending.isPending ? "Sending…" : `${label} it`}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function LastResort(props: Props): ReactNode {
  const [step, setStep] = useState<keyof typeof STEPS>();
  return (
    <>
      <MenuTrigger>
        <Button>
          <Wrench /> Operator <ChevronDown />
        </Button>
        <Popover className="popover" placement="bottom end">
          <Menu className="menu" onAction={(key) => setStep(key as keyof typeof STEPS)}>
            {Object.entries(STEPS).map(([key, [label]]) =>
              key === "cancel" && props.instance.completed ? null : (
                <MenuItem key={key} id={key}>{`${label}…`}</MenuItem>
              ),
            )}
          </Menu>
        </Popover>
      </MenuTrigger>
      {step && <StepDialog {...props} step={step} onClose={() => setStep(undefined)} />}
    </>
  );
}

import type { Definition, Engine } from "@actiontable/engine";

// The work that every contender does: a claim of about 300 bytes goes through create, submit, approve and pay.

export const STEPS_PER_CLAIM = 4;

export interface Claim {
  title: string;
  description: string;
  amount: number;
  currency: string;
  costCentre: string;
  submittedAt?: string;
  approver?: string;
  paid?: boolean;
}

export const users = {
  clerk: (number: number): { id: string; roles: string[] } => ({ id: `clerk-${number % 1000}`, roles: [] }),
  manager: { id: "manager", roles: ["Manager"] },
  finance: { id: "finance", roles: ["Finance"] },
};

export function newClaim(number: number): Claim {
  return {
    title: `Customer visit ${number}`,
    description: `Return train ticket, two nights in a hotel & meals for the site survey of order ${number}; the receipts are filed with the travel office under the same number, as agreed.`,
    amount: 100 + (number % 4000) + 0.25,
    currency: "EUR",
    costCentre: `CC-${number % 97}`,
  };
}

const change = (
  State: string,
  NewState: string,
  Condition: string,
  TransitionACL: string,
  Action: string,
  Flags: string = "0",
): Definition["actionTable"][number] => ({
  EventType: "OnChange",
  State,
  NewState,
  Condition,
  TransitionACL,
  Action,
  Flags,
});

export const claimDefinition: Definition = {
  name: "claim",
  roles: ["Manager", "Finance"],
  commands: { submit: {}, approve: {}, reject: {}, pay: {} },
  wdos: {
    Claim: {
      attributes: {
        title: { type: "STRING" },
        description: { type: "STRING" },
        amount: { type: "MONEY", requiredAtEnactment: true },
        currency: { type: "STRING" },
        costCentre: { type: "STRING" },
        submittedAt: { type: "DATETIME", internal: true },
        approver: { type: "STRING", internal: true },
        paid: { type: "BOOLEAN", internal: true },
      },
    },
  },
  actionTable: [
    { EventType: "OnCreate", NewState: "Draft", Condition: "Claim.amount > 0" },
    change("Draft", "Submitted", 'session.command === "submit"', "Owner", "Claim.submittedAt = new Date()"),
    change("Submitted", "Rejected", 'session.command === "reject"', "Manager", "", "8"),
    change(
      "Submitted",
      "Approved",
      'session.command === "approve" && Claim.amount <= 5000',
      "Manager",
      "Claim.approver = session.sender",
    ),
    change("Approved", "Paid", 'session.command === "pay"', "Finance", "Claim.paid = true", "8"),
  ],
};

/** The same table as Exchange would have it. Its cells need only their operators and two names changed. */
export function inVbScript(definition: Definition): Definition {
  const translate = (cell: unknown): string =>
    String(cell ?? "")
      .replace("===", "=")
      .replace("&&", "And")
      .replace("new Date()", "Now")
      .replace("session.", "WorkflowSession.");
  const actionTable = definition.actionTable.map((row) => ({
    ...row,
    Condition: translate(row.Condition),
    Action: translate(row.Action),
  }));
  return { ...definition, scriptLanguage: "vbscript", actionTable };
}

export async function runClaim(engine: Engine, name: string, number: number): Promise<void> {
  const clerk = users.clerk(number);
  const { id } = await engine.create(name, { user: clerk, data: { Claim: newClaim(number) } });
  await engine.change(id, { user: clerk, command: "submit" });
  await engine.change(id, { user: users.manager, command: "approve" });
  checkPaid((await engine.change(id, { user: users.finance, command: "pay" })).data.Claim);
}

export function checkPaid({ paid, approver, submittedAt }: Claim): void {
  if (!paid || approver !== "manager" || !submittedAt) throw new Error("A claim came out wrong.");
}

/** One engine, set up for one run. */
export interface Contender {
  /** Does one unit of work and checks its result. */
  work(number: number): Promise<void>;
  stepsPerUnit: number;
  /** How many finished units the store holds. */
  countStored?(): Promise<number>;
  close(): Promise<void>;
}

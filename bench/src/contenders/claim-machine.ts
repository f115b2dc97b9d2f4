import { assign, setup } from "xstate";
import type { Claim } from "../claim.ts";

export type ClaimEvent = { type: "submit" | "approve" | "pay"; user: { id: string; roles: string[] } };
export type Guards = Record<
  "valid" | "approvable" | "payable",
  (values: { claim: Claim; user: ClaimEvent["user"] }) => boolean
>;
export type ClaimMachine = ReturnType<typeof claimMachine>;

export function guardsFor(limit: number): Guards {
  return {
    valid: ({ claim }) => claim.amount > 0,
    approvable: ({ claim, user }) => user.roles.includes("Manager") && claim.amount <= limit,
    payable: ({ user }) => user.roles.includes("Finance"),
  };
}

// oxlint-disable-next-line typescript/explicit-function-return-type typescript/explicit-module-boundary-types -- XState infers it.
export function claimMachine(guards: Guards) {
  const guard =
    (name: keyof Guards) =>
    ({ context, event }: { context: Claim; event: ClaimEvent }) =>
      guards[name]({ claim: context, user: event.user });
  return setup({ types: {} as { context: Claim; events: ClaimEvent; input: Claim } }).createMachine({
    context: ({ input }) => input,
    initial: "Draft",
    states: {
      Draft: {
        on: {
          submit: {
            target: "Submitted",
            guard: guard("valid"),
            actions: assign({ submittedAt: () => new Date().toISOString() }),
          },
        },
      },
      Submitted: {
        on: {
          approve: {
            target: "Approved",
            guard: guard("approvable"),
            actions: assign({ approver: ({ event }) => event.user.id }),
          },
        },
      },
      Approved: { on: { pay: { target: "Paid", guard: guard("payable"), actions: assign({ paid: true }) } } },
      Paid: { type: "final" },
    },
  });
}

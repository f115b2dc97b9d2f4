import { type Definition, type RowObject, toRows } from "@actiontable/schema";

type Unnamed = Omit<Definition, "name">;

const SUBJECT = { type: "STRING", requiredAtEnactment: true } as const;
const VOTING = { approve: { label: "Approve" }, reject: { label: "Reject" }, withdraw: { label: "Withdraw" } };
const ENDS = { Approved: "good", Rejected: "bad", Expired: "bad" } as const;
const IS_APPROVED = 'session.decision === "approve"';

const asking = (state: string, role: string): RowObject => ({
  Caption: `Ask a ${role.toLowerCase()}`,
  EventType: "OnEnter",
  NewState: state,
  Condition: "true",
  Action: `session.ask({ any: ["${role}"] })`,
  ExpiryInterval: "5 business days",
});

const ending = (Caption: string, NewState: string, cells: RowObject): RowObject => ({
  Caption,
  EventType: "OnChange",
  State: "*",
  NewState,
  Flags: 8,
  ...cells,
});

const ENDINGS = [
  ending("Approved", "Approved", { Condition: IS_APPROVED }),
  ending("Rejected", "Rejected", { Condition: 'session.decision === "reject"' }),
  ending("Withdraw", "Withdrawn", { Condition: 'session.command === "withdraw"', TransitionACL: "Owner" }),
  ending("Nobody decided", "Expired", { EventType: "OnExpiry", Condition: "true" }),
];

const creating = (NewState: string): RowObject => ({
  Caption: "Request",
  EventType: "OnCreate",
  NewState,
  Condition: "true",
});

export const TEMPLATES: { label: string; hint: string; definition: Unnamed }[] = [
  {
    label: "Approval",
    hint: "A manager approves or rejects within five days.",
    definition: {
      title: "{Request.subject}",
      roles: ["Manager"],
      endStates: ENDS,
      commands: VOTING,
      wdos: { Request: { attributes: { subject: SUBJECT, details: { type: "STRING" } } } },
      actionTable: toRows([creating("Waiting"), asking("Waiting", "Manager"), ...ENDINGS]),
    },
  },
  {
    label: "Approval with a limit",
    hint: "Above an amount, a director approves as well.",
    definition: {
      title: "{Request.subject}",
      roles: ["Manager", "Director"],
      endStates: ENDS,
      commands: VOTING,
      wdos: {
        Request: {
          attributes: { subject: SUBJECT, amount: { type: "MONEY", requiredAtEnactment: true, indexed: true } },
        },
        Limits: { attributes: { director: { type: "MONEY", constant: 5000 } } },
      },
      actionTable: toRows([
        { ...creating("Manager"), Condition: "Request.amount > 0" },
        asking("Manager", "Manager"),
        {
          Caption: "Above the limit",
          EventType: "OnChange",
          State: "Manager",
          NewState: "Director",
          Condition: `${IS_APPROVED} && Request.amount > Limits.director`,
        },
        asking("Director", "Director"),
        ...ENDINGS,
      ]),
    },
  },
  {
    label: "Task",
    hint: "The least there is: it is open until it is done.",
    definition: {
      title: "{Task.subject}",
      commands: { finish: { label: "Finish" } },
      wdos: { Task: { attributes: { subject: SUBJECT } } },
      actionTable: toRows([
        { ...creating("Open"), Caption: "Start" },
        ending("Finish", "Done", { State: "Open", Condition: 'session.command === "finish"' }),
      ]),
    },
  },
];

import type { Directory, User } from "@actiontable/engine";

const manager: User = { id: "manager" };

/** Stands in for the application's users. The deputy stands in for the manager. */
const PEOPLE: User[] = [
  { id: "requester" },
  manager,
  { id: "deputy", actingFor: [manager] },
  { id: "buyer", roles: ["Purchasing"] },
  { id: "counsel", roles: ["Legal"] },
  { id: "controller", roles: ["Finance"] },
  { id: "director-1", roles: ["Director"] },
  { id: "director-2", roles: ["Director"] },
];

export const findUser = (id: string | undefined): User | undefined => PEOPLE.find((each) => each.id === id);

export const directory: Directory = (userId) => (userId === manager.id ? "director-1" : manager.id);

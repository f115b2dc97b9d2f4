import type { Directory, User } from "@actiontable/engine";

export const clerk: User = { id: "clerk@example.com" };
export const manager: User = { id: "manager@example.com", roles: ["Manager"] };
export const director: User = { id: "director@example.com", roles: ["Director"] };
export const finance: User = { id: "finance@example.com", roles: ["Finance"] };

/** The director and the manager approve each other's claims. */
export const directory: Directory = (userId, name) =>
  (userId === manager.id || (name === "director" && userId !== director.id) ? director : manager).id;

import type { Directory, User } from "@actiontable/engine";

export const clerk: User = { id: "clerk@example.com" };
export const manager: User = { id: "manager@example.com", roles: ["Manager"] };
export const director: User = { id: "director@example.com", roles: ["Director"] };
export const finance: User = { id: "finance@example.com", roles: ["Finance"] };

export const directory: Directory = (_userId, name) => (name === "director" ? director : manager).id;

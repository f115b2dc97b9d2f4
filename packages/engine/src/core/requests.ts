import {
  type ChangeDataOf,
  closedObject,
  type CommandOf,
  type CreateDataOf,
  type Definition,
  nameSchema,
  type User,
} from "@actiontable/schema";
import * as z from "zod";
import { vouchedUser } from "../user.ts";

export interface DeleteRequest {
  user: User;
  /** For the history and `session.comment`. It is not data. */
  comment?: string | undefined;
  /** Refuse with `CONFLICT` unless the instance still has this revision. */
  expectedRevision?: number | undefined;
  /** When this user repeats the request with its key, nothing happens, and they get the instance as it is then. */
  idempotencyKey?: string | undefined;
}

export interface ChangeRequest<D extends Definition = Definition> extends DeleteRequest {
  command?: CommandOf<D> | undefined;
  /** Sets the attributes that it names, and replaces a list whole. */
  data?: ChangeDataOf<D> | undefined;
  /** Leave WDOs of more than 35,100 characters out of the answer, so that they are read only if a cell needs them. */
  omitLarge?: boolean | undefined;
}

export type CreateRequest<D extends Definition = Definition> = Pick<
  ChangeRequest,
  "user" | "comment" | "idempotencyKey" | "omitLarge"
> & {
  /** The host's own key for the instance, unique for the definition. */
  reference?: string | undefined;
} & (Record<never, never> extends CreateDataOf<D> ? { data?: CreateDataOf<D> | undefined } : { data: CreateDataOf<D> });

export interface Reply {
  /** From the message that is answered. It tells who replies. */
  token: string | undefined;
  /** The address that it came from. If it is given, it must be one of that recipient's. */
  from?: string | undefined;
  subject?: string | undefined;
  text?: string | undefined;
  /** An out-of-office note, a bounce or the like. */
  automatic?: boolean | undefined;
}

const MAX_REPLY_LENGTH = 2 ** 20;

const user = vouchedUser;
const expectedRevision = z.int().optional();
const idempotencyKey = nameSchema.optional();
const omitLarge = z.boolean().optional();
const data = z.unknown().optional();
export const MAX_COMMENT_LENGTH = 10_000;
const comment = z.string().max(MAX_COMMENT_LENGTH).optional();

export const createRequestSchema = z.compile(
  closedObject({ user, data, comment, reference: nameSchema.optional(), idempotencyKey, omitLarge }),
);
export const changeRequestSchema = z.compile(
  closedObject({ user, command: z.string().optional(), data, comment, expectedRevision, idempotencyKey, omitLarge }),
);
export const deleteRequestSchema = closedObject({ user, comment, expectedRevision, idempotencyKey });
export const replySchema = closedObject({
  token: z.string().optional(),
  from: z.string().max(10_000).optional(),
  subject: z.string().max(10_000).default(""),
  text: z.string().max(MAX_REPLY_LENGTH).default(""),
  automatic: z.boolean().optional(),
});

import { ActionTableError, quote } from "@actiontable/schema";
import type * as z from "zod";
import { mayRead } from "../access.ts";
import { idOf, newId } from "../ids.ts";
import type { Instance } from "../instance.ts";
import type { EventScope } from "../scope.ts";
import type { AcceptedEvent, UsedKey } from "../store/records.ts";
import { acceptCreate, unborn } from "./accept.ts";
import { fingerprintOf, repeat, send } from "./events.ts";
import { CREATE_KEY, usedKeyFor } from "./idempotency.ts";
import { referenceName } from "./references.ts";
import type { createRequestSchema } from "./requests.ts";
import type { Turn } from "./turn.ts";
import { type Answer, refusing } from "./turns.ts";

type Request = z.output<typeof createRequestSchema>;
/** The instance, or a further try. */
type Created = Instance | Promise<Instance>;

/** A create. Its key or its reference may lead it on to an instance that is there already. */
export class Creation {
  readonly #scope: EventScope;
  readonly #definition: string;
  readonly #request: Request;
  /** What a repeat finds the instance by. */
  readonly #name: string | null = null;
  readonly #usedKey: UsedKey | undefined;

  constructor(scope: EventScope, definition: string, request: Request) {
    const { user, idempotencyKey } = request;
    this.#scope = scope;
    this.#definition = definition;
    this.#request = request;
    if (idempotencyKey === undefined) return;
    this.#name = scope.tenant
      ? idOf(scope.tenant, definition, user.id, idempotencyKey)
      : idOf(definition, user.id, idempotencyKey);
    this.#usedKey = usedKeyFor(CREATE_KEY, "OnCreate", request);
  }

  /** The first try takes the name to be free and the version to be the latest, and its commit checks both. */
  start(): Promise<Instance> {
    const id = newId();
    return this.#scope.turns.take(id, { isNew: true, run: (turn) => this.#create(turn, id) }) as Promise<Instance>;
  }

  #goOnAt(id: string, run: (turn: Turn) => Promise<Answer<Created> | undefined>): Answer<Created> {
    // It may have been purged between finding its name and its turn.
    const orAgain = async (turn: Turn): Promise<Answer<Created> | undefined> =>
      turn.current ? run(turn) : () => this.start();
    return () => this.#scope.turns.take(id, { run: orAgain }) as Promise<Instance>;
  }

  async #create(turn: Turn, id: string): Promise<Answer<Created> | undefined> {
    const { versions, evaluator, store } = this.#scope;
    const [request, name, usedKey] = [this.#request, this.#name, this.#usedKey];
    const { user, reference = null } = request;
    let event: AcceptedEvent;
    try {
      const earlier = name && turn.isConfirmed && !turn.current && (await store.load.idByName(name));
      if (earlier) return this.#goOnAt(earlier, (its) => this.#create(its, earlier));
      if (usedKey && turn.current?.record.revision)
        return await repeat(turn, "OnCreate", usedKey, (await fingerprintOf(turn, CREATE_KEY)) ?? null, request);
      const version =
        (!turn.isConfirmed && versions.knownLatest(this.#definition)) || (await versions.toStart(this.#definition));
      const holder = reference !== null && (await store.load.idByName(referenceName(version, reference)));
      if (holder && holder !== id) return this.#goOnAt(holder, (its) => this.#meetHolder(its, holder));
      const compiled = await versions.compiled(version);
      event = await acceptCreate(compiled, request, turn.now, evaluator.limits);
      turn.beginCreate(unborn(id, version, compiled, user.id, reference, turn.now), name);
    } catch (error) {
      return refusing(error);
    }
    return await send(turn, event, request, usedKey);
  }

  /** The holder's own create has ended by now, and may have failed. */
  async #meetHolder(turn: Turn, id: string): Promise<Answer<Created> | undefined> {
    if (!turn.current?.record.state) return () => this.start();
    if (this.#name && turn.name === this.#name) return this.#create(turn, id);
    const { record, version } = turn.current;
    const message = `${quote(this.#definition)} has an instance with the reference ${quote(String(record.reference))} already. Look it up with find, or give another reference.`;
    return refusing(
      new ActionTableError(
        "ALREADY_EXISTS",
        message,
        mayRead(record, version, this.#request.user) ? { instanceId: id } : {},
      ),
    );
  }
}

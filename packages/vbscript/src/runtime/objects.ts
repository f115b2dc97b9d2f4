import { indexIfAsked, store, storeAt } from "./access.ts";
import { fail } from "./errors.ts";
import { type Arguments, EMPTY, type Ref, type Value, VbObject } from "./values.ts";

/** A member of a host object. Its functions get the host's own state first. */
export interface Member<State> {
  /** A property. Parameters after it go to its result. */
  get?(state: State): Value;
  put?(state: State, value: Value): void;
  /** An assignment to `Member(key)`. */
  putAt?(state: State, key: Value | undefined, value: Value): void;
  /** A method. An argument that was left out is undefined. */
  call?(state: State, ...parameters: (Value | undefined)[]): Value | void;
}

export interface HostClass<State> {
  name: string;
  /** By lower-case name. */
  members: Readonly<Record<string, Member<State>>>;
  defaultMember?: string;
  /** Members that depend on the state. They come first. */
  find?(state: State, name: string): Member<State> | undefined;
  items?(state: State): Iterable<Value>;
  /** Runs around every use of a member, for instance to translate errors. */
  guard?<Result>(state: State, work: () => Result): Result;
}

/** An object of the runtime's or the host's. */
export class HostObject<State> extends VbObject {
  readonly typeName: string;
  readonly #class: HostClass<State>;
  readonly #state: State;

  constructor(hostClass: HostClass<State>, state: State) {
    super();
    this.typeName = hostClass.name;
    this.#class = hostClass;
    this.#state = state;
  }

  get(name: string, parameters: Arguments): Value {
    return this.#guarded(() => {
      const { get, call } = this.#member(name);
      if (get) return indexIfAsked(get(this.#state), parameters);
      const result = call?.(this.#state, ...parameters.map((parameter) => parameter?.value));
      return result === undefined ? EMPTY : result;
    });
  }

  put(name: string, parameters: Arguments, value: Value, isSet: boolean): void {
    this.#guarded(() => {
      const { get, put, putAt, call } = this.#member(name);
      if (putAt) return putAt(this.#state, parameters[0]?.value, value);
      if (parameters.length === 0)
        return put ? put(this.#state, value) : fail(450, `${this.typeName}.${name} is read-only`);
      // `Fields("a") = 1` assigns to the default member of what `Fields("a")` gives.
      if (call) return storeAt(this.get(name, parameters), [], value, isSet);
      storeAt(get?.(this.#state) ?? EMPTY, parameters, value, isSet);
    });
  }

  override items(): Iterable<Value> {
    return this.#guarded(() => this.#class.items?.(this.#state) ?? super.items());
  }

  #guarded<Result>(work: () => Result): Result {
    return this.#class.guard ? this.#class.guard(this.#state, work) : work();
  }

  #member(name: string): Member<State> {
    const { members, defaultMember = "", find } = this.#class;
    const key = name || defaultMember;
    const member = find?.(this.#state, key) ?? (Object.hasOwn(members, key) ? members[key] : undefined);
    return member ?? fail(438, `${this.typeName} has no ${key ? `'${key}'` : "default member"}`);
  }
}

/** For a method's argument that cannot be left out. */
export function required(argument: Value | undefined): Value {
  return argument === undefined ? fail(450, "an argument is missing") : argument;
}

type Procedure = (...parameters: Ref[]) => Value;

/** Checks the number of arguments, and calls a procedure of the script's. */
export function invoke(procedure: Procedure, parameters: Arguments, name: string): Value {
  if (parameters.length !== procedure.length) fail(450, `'${name}' takes ${procedure.length}`);
  return procedure(...parameters.map((parameter): Ref => parameter ?? { value: EMPTY }));
}

/** An instance of a script's class. Its keys are `var`, `get`, `let` or `set`, a space, and a member's name. */
export class ScriptObject extends VbObject {
  readonly typeName: string;
  readonly #members: ReadonlyMap<string, Ref | Procedure>;

  constructor(typeName: string, members: [key: string, member: Ref | Procedure][]) {
    super();
    this.typeName = typeName;
    this.#members = new Map(members);
  }

  get(name: string, parameters: Arguments): Value {
    const field = this.#members.get(`var ${name}`) as Ref | undefined;
    if (field) return indexIfAsked(field.value, parameters);
    const procedure = this.#procedure("get", name);
    return procedure.length === 0 ? indexIfAsked(procedure(), parameters) : invoke(procedure, parameters, name);
  }

  put(name: string, parameters: Arguments, value: Value, isSet: boolean): void {
    const field = this.#members.get(`var ${name}`) as Ref | undefined;
    if (!field) invoke(this.#procedure(isSet ? "set" : "let", name), [...parameters, { value }], name);
    else if (parameters.length > 0) storeAt(field.value, parameters, value, isSet);
    else store(field, value);
  }

  #procedure(use: string, name: string): Procedure {
    const found = this.#members.get(`${use} ${name}`) as Procedure | undefined;
    return found ?? fail(438, `${this.typeName} has no public ${name ? `'${name}'` : "default member"} to ${use}`);
  }
}

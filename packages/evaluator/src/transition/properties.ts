import { parse, stringify } from "devalue";
import type { Effects } from "./types.ts";

type Serialized = NonNullable<Effects["properties"]>;

/** `session.properties`. What can be serialized passes between scripts and plugins; the rest stays on its own side. */
export class Properties {
  readonly values: Record<string, unknown> = {};

  /** `stays` gets the values that cannot be serialized, such as functions and class instances. */
  serialize(stays?: Map<string, unknown>): Serialized {
    const serialized: Serialized = [];
    for (const name of Object.keys(this.values)) {
      let value: unknown;
      try {
        value = this.values[name];
        serialized.push([name, stringify(value)]);
      } catch {
        stays?.set(name, value);
      }
    }
    return serialized;
  }

  /** Leaves alone the values that did not change, so that references to them stay good. */
  restore(serialized: Serialized): void {
    const before = new Map(this.serialize());
    const after = new Map(serialized);
    for (const name of before.keys()) if (!after.has(name)) Reflect.deleteProperty(this.values, name);
    for (const [name, value] of after) {
      if (before.get(name) !== value && name !== "__proto__") Reflect.set(this.values, name, parse(value));
    }
  }
}

import { toLong } from "./conversions.ts";
import { fail } from "./errors.ts";
import { type Arguments, copyOf, EMPTY, plain, type Ref, typeName, type Value, VbArray, VbObject } from "./values.ts";

// Reading and writing variables, array elements and members.

function offsetIn({ lengths }: VbArray, indexes: Arguments): number {
  if (indexes.length !== lengths.length) fail(9, `the array has ${lengths.length} dimensions`);
  return lengths.reduceRight((offset, length, dimension) => {
    const index = toLong(indexes[dimension]?.value ?? null);
    return index >= 0 && index < length ? offset * length + index : fail(9, `${index} is not from 0 to ${length - 1}`);
  }, 0);
}

export function asObject(value: Value, name: string): VbObject {
  return value instanceof VbObject ? value : fail(424, `'${name}' is ${typeName(value)}`);
}

/** `value(parameters)`: an array's element, or a call of an object's default member. */
export function index(value: Value, parameters: Arguments, name: string = ""): Value {
  if (value instanceof VbObject) return value.get("", parameters);
  if (!(value instanceof VbArray)) fail(13, `'${name}' is no procedure, array or object`);
  return parameters.length === 0 ? value : (value.items[offsetIn(value, parameters)] as Value);
}

/** For a property without parameters, whose result takes any that follow it. */
export function indexIfAsked(value: Value, parameters: Arguments): Value {
  return parameters.length === 0 ? value : index(value, parameters);
}

/** What an assignment stores. Without Set, an object gives its default value. */
export function assigned(value: Value, isSet: boolean): Value {
  return isSet ? asObject(value, "the value after Set") : copyOf(plain(value));
}

export function store(variable: Ref, value: Value): void {
  if (variable.value instanceof VbArray && variable.value.isFixed)
    fail(13, "an array of fixed size cannot be assigned to");
  variable.value = value;
}

export function storeAt(target: Value, parameters: Arguments, value: Value, isSet: boolean): void {
  if (target instanceof VbObject) target.put("", parameters, value, isSet);
  else if (target instanceof VbArray) target.items[offsetIn(target, parameters)] = value;
  else fail(13, `${typeName(target)} has no elements`);
}

/** An array's element is passed ByRef. */
export function elementRef(target: Value, parameters: Arguments, name: string): Ref {
  if (!(target instanceof VbArray) || parameters.length === 0) return { value: index(target, parameters, name) };
  const offset = offsetIn(target, parameters);
  return {
    get value() {
      return target.items[offset] as Value;
    },
    set value(value) {
      target.items[offset] = value;
    },
  };
}

export function redim(variable: Ref, bounds: Value[], preserves: boolean): void {
  const old = variable.value;
  if (old instanceof VbArray && old.isFixed) fail(10);
  const array = new VbArray(bounds.map((bound) => toLong(bound) + 1));
  if (preserves && old instanceof VbArray && old.lengths.length > 0) {
    if (old.lengths.slice(0, -1).join() !== array.lengths.slice(0, -1).join())
      fail(9, "Preserve can change only the last dimension");
    for (const [at, item] of old.items.slice(0, array.items.length).entries()) array.items[at] = item;
  }
  variable.value = array;
}

export function erase(variable: Ref): void {
  const array = variable.value instanceof VbArray ? variable.value : fail(13, "Erase takes an array");
  if (array.isFixed) array.items.fill(EMPTY);
  else variable.value = new VbArray([]);
}

export function itemsOf(value: Value): Iterable<Value> {
  return value instanceof VbArray
    ? value.items.values().map(copyOf)
    : value instanceof VbObject
      ? value.items()
      : fail(451, typeName(value));
}

export { asKind, toBoolean, toLong, toNumber, toText } from "./conversions.ts";
export { dictionaryOf } from "./dictionary.ts";
export { fail, VbError } from "./errors.ts";
export { fromJavaScript, toJavaScript, toJavaScriptDate } from "./javascript.ts";
export { type HostClass, HostObject, type Member, required } from "./objects.ts";
export { Scope } from "./scope.ts";
export { copyOf, EMPTY, KIND, long, NOTHING, plain, type Value, VbArray, VbObject } from "./values.ts";

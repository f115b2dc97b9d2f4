const words = (text: string): readonly string[] => text.trim().split(/\s+/);

/** The globals that scripts have. The sandbox removes every other one. */
export const SCRIPT_GLOBALS: readonly string[] = words(`
  globalThis undefined NaN Infinity isFinite isNaN parseFloat parseInt eval console structuredClone
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape
  Object Function Array Boolean Number BigInt String Symbol Date RegExp JSON Math Intl Reflect Proxy Iterator Promise
  Map Set WeakMap WeakSet DisposableStack
  Error AggregateError EvalError RangeError ReferenceError SuppressedError SyntaxError TypeError URIError
  ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float16Array Float32Array Float64Array BigInt64Array BigUint64Array`);

/** What the engine gives every script, beside the declared WDOs. */
export const ENGINE_NAMES: readonly string[] = words("session WorkflowSession Fields Context_RuntimeInformation");

export const RESERVED_WORDS: readonly string[] = words(`
  arguments await break case catch class const continue debugger default delete do else enum export extends false
  finally for function if implements import in instanceof interface let new null package private protected public
  return static super switch this throw true try typeof var void while with yield`);

/** The roles that need no declaring. */
export const BUILT_IN_ROLES: readonly string[] = ["Owner", ...Array.from({ length: 16 }, (_, at) => `Role${at + 1}`)];

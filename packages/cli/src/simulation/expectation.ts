const show = (value: unknown): string => {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
};

/** Says where `actual` differs. Objects match on the keys given, and arrays in full. */
export function mismatches(expected: unknown, actual: unknown, path: string = ""): string[] {
  const differs = [`${path}: expected ${show(expected)}, got ${show(actual)}`];
  if (typeof expected !== "object" || expected === null) return expected === actual ? [] : differs;
  if (typeof actual !== "object" || actual === null || Array.isArray(actual) !== Array.isArray(expected))
    return differs;
  if (Array.isArray(expected) && expected.length !== (actual as unknown[]).length) return differs;
  return Object.entries(expected).flatMap(([key, value]) => {
    const inner = Array.isArray(expected) ? `${path}[${key}]` : path ? `${path}.${key}` : key;
    return mismatches(value, Object.hasOwn(actual, key) ? Reflect.get(actual, key) : undefined, inner);
  });
}

function partsOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value) || value instanceof Map) return Array.from<unknown>(value);
  const isPlain = typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
  return isPlain ? Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)) : undefined;
}

/** Looks inside arrays, maps and plain objects, unless they are the same object. So two trees cost only what differs. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  const [own, other] = [partsOf(a), partsOf(b)];
  return own !== undefined && own.length === other?.length && own.every((part, at) => isSameData(part, other[at]));
}

/** Item by item, by identity. */
export function isSameList(a: readonly unknown[] | undefined, b: readonly unknown[]): boolean {
  return a?.length === b.length && a.every((item, index) => item === b[index]);
}

/** Like `matchAll`, which first copies its pattern. For a long pattern and a short text, that costs more than the search. */
export function matchesIn(text: string, pattern: RegExp): Iterable<RegExpExecArray> {
  return text.search(pattern) < 0 ? [] : text.matchAll(pattern);
}

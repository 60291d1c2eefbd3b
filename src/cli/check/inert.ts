/**
 * GitHub's runner obeys a line that starts with `::`, and `##[` anywhere in a line, on either stream. This spells one
 * character of each, as `visible` does. In JSON the value stays the same.
 */
export function inert(text: string): string {
  return text.replaceAll('##[', '##\\u005b').replaceAll(/^([^\S\n]*):(?=:)/gm, '$1\\u003a');
}

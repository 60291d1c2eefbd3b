// A lenient client forgives one YAML fault: an unquoted `: ` inside a value. To learn whether that is the only fault,
// each such colon is swapped for a private character of the same length, and the text is parsed again.
export const COLON_MASK = '\uE000';

const KEY = /^[ \t]*(?:- +)*[^\s:#'"[{][^\s:]*:(?:[ \t]+|$)/;
const ITEM = /^[ \t]*- +/;
const STARTS_PLAIN = /^[^'"[{|>&*!%@`#]/;
const KNOWN_KEY = /^\s*(name|description|license|compatibility|metadata|allowed-tools):/;

export const PROSE_KEY = /^(description|compatibility):/;
const ANY_KEY = /^\s*[\w.-]+:(\s|$)/;

export function maskColons(yaml: string): string {
  // The lines of a value are those indented further than its key.
  let open: { indent: number; isPlain: boolean } | undefined;
  let keyIndent = 0;
  // A key that is indented too far is another fault. In prose, only a field's name is taken for one.
  let strayKey = ANY_KEY;
  return yaml.replaceAll(/[^\r\n]+/g, (line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || line[indent] === '#') return line;
    if (open && indent > open.indent) return open.isPlain && !strayKey.test(line) ? mask(line) : line;
    const lead = (KEY.exec(line) ?? ITEM.exec(line))?.[0];
    if (lead !== undefined) {
      keyIndent = indent;
      strayKey = PROSE_KEY.test(line) ? KNOWN_KEY : ANY_KEY;
    } else if (indent <= keyIndent) {
      open = undefined;
      return line;
    }
    const value = line.slice(lead?.length ?? indent);
    const isPlain = STARTS_PLAIN.test(value);
    open = value === '' || value.startsWith('#') ? undefined : { indent: keyIndent, isPlain };
    return isPlain ? line.slice(0, line.length - value.length) + mask(value) : line;
  });
}

function mask(value: string): string {
  return value.replaceAll(/:(?=[ \t]|$)/g, COLON_MASK);
}

// A lenient client forgives one YAML fault: an unquoted `: ` inside a value. To learn whether that is the only fault,
// each such colon is swapped for a private character of the same length, and the text is parsed again.
export const COLON_MASK = '\uE000';

const KEY = /^[ \t]*(?:- +)*[^\s:#'"[{][^\s:]*:(?:[ \t]+|$)/;
const ITEM = /^[ \t]*- +/;
const STARTS_PLAIN = /^[^'"[{|>&*!%@`#]/;
const KNOWN_KEY = /^\s*(name|description|license|compatibility|metadata|allowed-tools):/;

export function maskColons(yaml: string): string {
  // The lines of a value are those indented further than its key.
  let open: { indent: number; isPlain: boolean } | undefined;
  let keyIndent = 0;
  return yaml.replaceAll(/[^\r\n]+/g, (line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || line[indent] === '#') return line;
    if (open && indent > open.indent) return open.isPlain && !KNOWN_KEY.test(line) ? mask(line) : line;
    const lead = (KEY.exec(line) ?? ITEM.exec(line))?.[0];
    if (lead !== undefined) keyIndent = indent;
    else if (indent <= keyIndent) {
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

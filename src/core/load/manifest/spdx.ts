import exceptions from 'spdx-exceptions/index.json' with { type: 'json' };
import parse from 'spdx-expression-parse';
import deprecated from 'spdx-license-ids/deprecated.json' with { type: 'json' };
import current from 'spdx-license-ids/index.json' with { type: 'json' };

// SPDX matches identifiers in any case, and the parser does not.
const IDENTIFIERS = new Map([...current, ...deprecated, ...exceptions].map((id) => [id.toLowerCase(), id]));

export function isSpdx(license: string): boolean {
  // The parser takes quadratic time, and no real expression is this long.
  if (license.length > 1000) return false;
  try {
    parse(license.replaceAll(/[\w.-]+/g, (word) => IDENTIFIERS.get(word.toLowerCase()) ?? word));
    return true;
  } catch {
    return false;
  }
}

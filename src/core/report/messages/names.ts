import { asCode, formatCount } from '../../base/text/wording.ts';
import type { NameFault, NameKind } from '../../spec/names.ts';
import { MAX_NAME_LENGTH, nameFault } from '../../spec/names.ts';

const ALLOWED = { plugin: '`a-z`, digits, hyphens and periods', skill: 'lower-case letters, digits and hyphens' };

const MARK_NAMES: Record<string, string> = { ' ': 'a space', '.': 'a period', '-': 'a hyphen', _: 'an underscore' };

function inWords(character: string): string {
  return MARK_NAMES[character] ?? asCode(character);
}

/** The end of a sentence about the name. */
export function nameFaultInWords(fault: NameFault, kind: NameKind): string {
  switch (fault.kind) {
    case 'empty':
      return 'is empty';
    case 'too-long':
      return `has ${formatCount(fault.length)} characters; the limit is ${MAX_NAME_LENGTH}`;
    case 'foreign':
      return `has ${inWords(fault.character)}, but may contain only ${ALLOWED[kind]}`;
    case 'capitals':
      return 'has capital letters';
    case 'starts':
      return `starts with ${inWords(fault.character)}`;
    case 'ends':
      return `ends with ${inWords(fault.character)}`;
    case 'doubled':
      return `has two ${fault.character === '-' ? 'hyphens' : 'periods'} in a row`;
  }
}

/** For a name that is being typed. Gives `undefined` when it is allowed. */
export function whyNotAllowed(name: string, kind: NameKind): string | undefined {
  const fault = nameFault(name, kind);
  return fault && nameFaultInWords(fault, kind);
}

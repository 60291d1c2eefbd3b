// The wording that the manifest and every component type's JSON file share.

import { listed } from '../../base/text/wording.ts';
import type { FieldData, SchemaData, UnknownFieldData, WrongTypeData } from '../../load/schema/field-data.ts';
import { code } from '../../masking/quoting.ts';
import { schemaId } from '../../spec/identifiers.ts';
import type { Wording } from './messages.ts';

const TYPE_WORDS: Record<string, string> = {
  string: 'a string',
  number: 'a number',
  boolean: 'a boolean',
  null: 'null',
  array: 'an array',
  object: 'an object',
};

export function typeInWords(type: string | undefined): string {
  return TYPE_WORDS[type ?? ''] ?? 'something else';
}

/** A value's place, as a person would write it: `author.name`, `args[2]`. */
function keysInWords(keys: WrongTypeData['keys']): string {
  return keys.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`)).join('');
}

const TYPE_HINTS: Record<string, string> = {
  string: 'Write it as one string, in double quotes.',
  array: 'Write it as `["…", "…"]`.',
  object: 'Write it as `{ "…": … }`.',
};

export function wrongTypeWording({ keys, expected, found }: WrongTypeData): Wording {
  return {
    message: `${code(keysInWords(keys))} must be ${typeInWords(expected)}, not ${typeInWords(found)}.`,
    hint: found === 'null' ? 'Give it a value, or leave it out.' : TYPE_HINTS[expected ?? ''],
  };
}

export function unknownFieldWording({ field, meant, known }: UnknownFieldData, owner: string): Wording {
  return {
    message: `${owner} has an unknown field, ${code(field)}.`,
    hint: meant ? `Use ${code(meant)}.` : `Remove it. The allowed fields are ${listed(known.map(code))}.`,
  };
}

/** Gives `undefined` when no other field was meant as this one. */
export function renameHint(misspelt: string | undefined, field: string): string | undefined {
  return misspelt === undefined ? undefined : `Rename ${code(misspelt)} to ${code(field)}.`;
}

export function fieldWording(data: FieldData, owner: string): Wording {
  if (data.kind === 'type') return wrongTypeWording(data);
  if (data.kind === 'unknown') return unknownFieldWording(data, owner);
  return { message: `${owner} has no ${code(data.field)}.`, hint: renameHint(data.misspelt, data.field) ?? 'Add it.' };
}

export function schemaWording(data: SchemaData): Wording {
  const id = schemaId(data.file, data.version);
  if (data.kind === 'missing') {
    return {
      message: `\`${data.file}.json\` has no \`$schema\`, so a client cannot tell which version it is written for.`,
      hint: renameHint(data.misspelt, '$schema') ?? `Add \`"$schema": "${id}"\`.`,
    };
  }
  const value = data.written === undefined ? typeInWords(data.found) : code(data.written);
  return {
    message: `\`$schema\` is ${value}, which is not the Agent Plugins schema URL for \`${data.file}.json\`.`,
    hint: `Use exactly ${code(id)}.`,
  };
}

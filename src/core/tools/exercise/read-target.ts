import { isAbsolute } from '../../base/files/resolve.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Span } from '../../base/text/document.ts';
import { code } from '../../masking/quoting.ts';
import type { YamlField } from './field.ts';
import { PARTS, SUBJECT_KINDS } from './goal.ts';
import type { Target } from './goal.ts';

/** A path in the plugin, in the tree's own form. */
export function readPath(field: YamlField, text = field.text()): string | undefined {
  if (text === undefined) return undefined;
  const names = text.split('/').filter((name) => name !== '' && name !== '.');
  if (isAbsolute(text) || names.includes('..') || /[\\\0]|\$\{/.test(text) || names.length > LIMITS.pathDepth)
    return field.error(
      `${code(text)} is not a path in the plugin.`,
      'Write it relative to the plugin root, with `/` and without `..`.',
    );
  return names.join('/');
}

export function readKeys(field: YamlField): string[] {
  if (field.isList) return field.texts();
  return (
    field
      .text()
      ?.replaceAll(/\[(\d+)\]/g, '.$1')
      .split('.') ?? []
  );
}

export function readTarget(
  whole: YamlField,
  fields: Partial<Record<Target['kind'] | 'at', YamlField>>,
): { target: Target; span: Span } | undefined {
  const [kind, second] = SUBJECT_KINDS.filter((one) => fields[one]);
  const field = kind && fields[kind];
  if (!kind || !field)
    return whole.error(
      'This item does not name a skill, server, file or part.',
      'Add `skill`, `server`, `file` or `part`, with a name.',
    );
  if (second)
    return whole.error(
      `This names both a \`${kind}\` and a \`${second}\`.`,
      'Put each in a list item of its own, starting with `- `.',
    );
  const name = kind === 'part' ? field.oneOf(PARTS) : kind === 'file' ? readPath(field) : field.text();
  const at = fields.at ? readKeys(fields.at) : [];
  if (at.length > LIMITS.nesting)
    return fields.at?.error('`at` has too many keys.', `Use at most ${LIMITS.nesting} keys.`);
  return name === undefined ? undefined : { target: { kind, name, at }, span: field.span };
}

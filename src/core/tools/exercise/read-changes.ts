import { asCode, listed } from '../../base/text/wording.ts';
import type { YamlField } from './field.ts';
import type { Attempt, SolutionChange } from './goal.ts';
import { ATTEMPT_KEYS, CHANGE_KEYS } from './keys.ts';
import { readPath, readTarget } from './read-target.ts';

const ACTIONS = ['set', 'replace', 'write', 'delete', 'move-to', 'copy-to', 'symlink-to'] as const;

function readChange(item: YamlField): SolutionChange | undefined {
  const { mistakes } = item.reading;
  const before = mistakes.errors;
  const fields = item.fields(CHANGE_KEYS, '`- file: old.md`, with `delete: true` below it');
  const found = fields && mistakes.errors === before ? readTarget(item, fields) : undefined;
  if (!fields || !found) return undefined;
  const [kind, second] = ACTIONS.filter((action) => fields[action]);
  const field = kind && fields[kind];
  if (!kind || !field || second)
    return item.error('A change must have exactly one action.', `Use one of ${listed(ACTIONS.map(asCode), 'or')}.`);
  if (kind !== 'replace') fields.with?.error('`with` works only together with `replace`.', 'Remove it.');
  if (kind === 'set') return { ...found, kind, value: field.value() };
  if (kind === 'delete') return field.oneOf(['true']) && { ...found, kind };
  fields.at?.error(`\`${kind}\` works only on a whole file.`, 'Remove `at`, or use `set`.');
  if (kind === 'write') return { ...found, kind, text: field.anyText() ?? '' };
  if (kind === 'replace') {
    if (!fields.with) return item.error('`replace` needs `with`.', 'To remove the text, write `with: ""`.');
    return { ...found, kind, old: field.text() ?? '', text: fields.with.anyText() ?? '' };
  }
  const path = kind === 'symlink-to' ? field.text() : readPath(field);
  return path === undefined ? undefined : { ...found, kind, path };
}

export function readChanges(list: YamlField): SolutionChange[] {
  return list.items().flatMap((item) => (item.isWithinLimit('changes') ? (readChange(item) ?? []) : []));
}

export function readAttempts(list: YamlField | undefined): Attempt[] {
  return (list?.items() ?? []).flatMap((item, index) => {
    const fields = item.isWithinLimit('attempts')
      ? item.fields(ATTEMPT_KEYS, '`- name: Deletes the server`')
      : undefined;
    if (!fields) return [];
    if (!fields.changes) item.error('This solution has no `changes`.', 'List them as in `solution`.');
    return {
      name: fields.name?.text() ?? `number ${index + 1}`,
      span: (fields.name ?? item).span,
      isFromStart: fields.from?.oneOf(['start', 'solution']) === 'start',
      changes: fields.changes ? readChanges(fields.changes) : [],
    };
  });
}

// One finding for each field, however many files disagree on it.
import { getNodeValue } from 'jsonc-parser';
import { lastOfEach } from '../../base/group-by.ts';
import { itemsOf, membersOf, textOf, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { Fix, Splice } from '../../load/fixes/fix.ts';
import { replaceNode, setText, sourceFor, sourceOf } from '../../load/fixes/json-changes.ts';
import { locate } from '../../load/reading/json-file.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { factOf } from '../../load/rules/inspection.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import type { Rule } from '../../load/rules/rule.ts';
import { code } from '../../masking/quoting.ts';
import { nameFault, normaliseName } from '../../spec/names.ts';
import type { Description } from '../marketplaces.ts';
import { namesClient, withoutClientNames } from './purpose.ts';
import * as rules from './rules.ts';

interface Statement extends Description {
  node: JsonNode;
  value: string;
}

const MOST_CHOICES = 8;

/** `plugin.json` comes first among the descriptions. */
export function nameDrift(descriptions: readonly Description[]): Fact | undefined {
  const statements = statementsOf(descriptions, 'name');
  const [own] = statements;
  const isValid = (name: string): boolean => !nameFault(name, 'plugin');
  // A missing or invalid name has its own finding.
  if (own?.path !== 'plugin.json' || !isValid(own.value)) return undefined;
  const isForced = statements.every(({ value }) => value === own.value || normaliseName(value, 'plugin') === own.value);
  return driftOf(rules.nameDiffers, statements, isValid, isForced ? 'not-portable' : undefined);
}

export function versionDrift(descriptions: readonly Description[]): Fact | undefined {
  return driftOf(rules.versionDiffers, statementsOf(descriptions, 'version'), () => true);
}

/** Besides `name` and `version`, what every format's manifest can repeat. */
export const METADATA_FIELDS = ['description', 'author', 'homepage', 'repository', 'license', 'keywords'];

/** Equal for values that say the same in another order or shape, such as an author's name alone or in an object. */
export function gistOf(node: JsonNode | undefined): string {
  const inner = [...itemsOf(node), ...Array.from(membersOf(node).values(), ({ value }) => value)];
  return inner.length > 0 ? inner.map(gistOf).toSorted().join('\n') : String(node?.value ?? '');
}

/** The fields that both have, with other values. One that names a client is that client's own. */
export function staleMetadata(portable: JsonFile, { document, root }: JsonFile): Map<string, Splice> {
  const stale = METADATA_FIELDS.flatMap((field) => {
    const [wanted, node] = [valueOf(portable.root, field), valueOf(root, field)];
    if (!wanted || !node || gistOf(node) === gistOf(wanted) || namesClient(gistOf(node), [gistOf(wanted)])) return [];
    return [[field, replaceNode(document, node, sourceFor(document, getNodeValue(wanted)))] as const];
  });
  return new Map(stale);
}

export function metadataDrift(portable: JsonFile, manifests: readonly Description[]): Fact[] {
  return lastOfEach(manifests, ({ json }) => json.document.file).flatMap(({ path, json }) => {
    const stale = staleMetadata(portable, json);
    const fields = [...stale.keys()];
    const node = valueOf(json.root, fields[0] ?? '');
    if (stale.size === 0 || !node) return [];
    const fix = { label: 'Use the values from `plugin.json`', safe: false, changes: () => [...stale.values()] };
    return factOf(
      'package/rest',
      rules.metadataDiffers,
      locate(json.document, node),
      { path, fields },
      { fixes: [fix] },
    );
  });
}

function statementsOf(descriptions: readonly Description[], field: string): Statement[] {
  const statements = new Map<string, Statement>();
  for (const description of descriptions) {
    const { json } = description;
    const node = valueOf(json.root, field);
    const value = node?.type === 'number' ? sourceOf(json.document, node) : textOf(node);
    // A symlink to another manifest is the same file.
    const { file } = json.document;
    if (node && value && !statements.has(file)) statements.set(file, { ...description, node, value });
  }
  return [...statements.values()];
}

function driftOf(
  rule: Rule<rules.FieldDrift>,
  statements: readonly Statement[],
  isValid: (value: string) => boolean,
  knownPurpose?: rules.Purpose,
): Fact | undefined {
  const pathsByValue = new Map<string, string[]>();
  for (const { value, path } of statements) pathsByValue.set(value, [...(pathsByValue.get(value) ?? []), path]);
  const values = Array.from(pathsByValue, ([value, paths]) => ({ value, paths }));
  const [first, ...rest] = statements;
  const differing = rest.filter(({ value }) => value !== first?.value);
  // The finding appears in the first file only when that is the odd one out.
  const odd = differing.length === rest.length && rest.length !== 1 ? first : (differing[0] ?? first);
  if (values.length < 2 || !odd) return undefined;

  const isPerClient = new Set(values.map(({ value }) => withoutClientNames(value))).size === 1;
  const purpose = knownPurpose ?? (isPerClient ? 'names-client' : undefined);
  function choose(value: string): Fix | undefined {
    const others = statements.filter((one) => one.value !== value);
    const isPortable = statements.some((one) => one.path === 'plugin.json' && one.value === value);
    const isOneOfTwo = values.length === 2 && first?.path === 'plugin.json';
    if (others.length === 0 || !isValid(value)) return undefined;
    return {
      label: `Use ${code(value)} everywhere`,
      safe: false,
      // Among three values, "the other one" names none.
      choice: purpose ? undefined : isPortable ? 'follow-portable' : isOneOfTwo ? 'follow-others' : undefined,
      changes: () => others.map(({ json, node }) => setText(json.document, node, value)),
    };
  }
  return factOf(
    'package/rest',
    rule,
    locate(odd.json.document, odd.node),
    { values, purpose },
    { severity: purpose && 'note', fixes: values.slice(0, MOST_CHOICES).map(({ value }) => choose(value)) },
  );
}

// Leaves out the fixes by which a client would lose something.
import { groupBy } from '../../base/group-by.ts';
import { harmless, pluginsConcerned } from '../guard.ts';
import type { Guard } from '../guard.ts';
import type { FixAll, NamedFix, Objection } from './result.ts';

/** Each trial checks the plugin again. So above this many fixes in a plugin, those of one rule stand or fall together. */
const MOST_TRIED = 32;

const UNTRIED = 'It depends on a fix that was left out.';

/** For when the `applied` fixes together cost the `harmed` plugins something. One fix may make up for another, so they are tried by halves. */
export async function withoutHarm(
  guard: Guard,
  roots: readonly string[],
  applied: readonly NamedFix[],
  harmed: readonly string[],
  attempt: (roots: readonly string[], objectionTo?: Objection) => Promise<FixAll>,
): Promise<FixAll> {
  const byRoot = groupBy(applied, ({ root }) => root);
  const keyOf = ({ root, rule, path, label }: NamedFix): string =>
    JSON.stringify([root, rule, (byRoot.get(root)?.length ?? 0) <= MOST_TRIED && [path, label]]);
  const harms = new Map<string, string>();
  const allowing =
    (keys: readonly string[]): Objection =>
    (fix) =>
      keys.includes(keyOf(fix)) ? undefined : (harms.get(keyOf(fix)) ?? UNTRIED);
  const kept: string[] = [];
  for (const [root, fixes] of byRoot) {
    const harmOf = async (keys: readonly string[]): Promise<string | undefined> => {
      const { edits } = await attempt([root], allowing(keys));
      return guard.harmOf(edits, pluginsConcerned(guard.source, harmed, root, edits));
    };
    kept.push(...(await harmless([...new Set(fixes.map(keyOf))], harmOf, (key, harm) => void harms.set(key, harm))));
  }

  const result = await attempt(roots, allowing(kept));
  // The fixes of two plugins may do harm only together.
  const harm = await guard.harmOf(result.edits);
  return harm === undefined ? result : attempt(roots, () => harm);
}

// Which clients a hooks file, or a manifest's own hooks, are written for.
import type { FolderNode } from '../base/files/tree.ts';
import { valueOf } from '../base/syntax/json-nodes.ts';
import { CLAUDE_FORMAT, CLAUDE_HOOKS } from '../formats/claude-code.ts';
import { COPILOT_FORMAT } from '../formats/github-copilot.ts';
import { HOOK_FORMS } from '../formats/hooks.ts';
import type { HookForm } from '../formats/hooks.ts';
import { declarationsIn } from './declarations.ts';
import type { Declaration, Holder, IntendedClient } from './declarations.ts';

/** For a manifest, a marketplace or a namespace. */
function formsOf({ via }: IntendedClient, isPortable: boolean): HookForm[] {
  return HOOK_FORMS.filter(
    ({ format, namespace }) =>
      via === namespace ||
      [...format.manifests, ...(format.marketplaces ?? [])].includes(via) ||
      (via === 'plugin.json' && !isPortable && format === COPILOT_FORMAT),
  );
}

/** Whether a client that we know finds things by its fields. Any other may mean something else by them. */
export function isRead({ meantFor }: Holder, isPortable: boolean): boolean {
  return formsOf(meantFor, isPortable).length > 0;
}

/** `forms` is empty for hooks that are only for clients whose form we do not know. */
export function hooksDeclaredIn(
  root: FolderNode,
  holders: readonly Holder[],
  isPortable: boolean,
): (Declaration & { forms: HookForm[] })[] {
  // A manifest that names its hooks reads no others, except Claude Code's.
  const byDefault = holders.flatMap(({ node, meantFor }) =>
    formsOf(meantFor, isPortable).filter(
      ({ format, namespace }) => format === CLAUDE_FORMAT || (!valueOf(node, 'hooks') && meantFor.via !== namespace),
    ),
  );
  const hasManifest = holders.some((holder) => isRead(holder, isPortable));
  function formsFor(intended: IntendedClient): HookForm[] {
    if (intended.via === 'hooks.json') return byDefault.filter(({ format }) => format === COPILOT_FORMAT);
    if (intended.via !== CLAUDE_HOOKS) return formsOf(intended, isPortable);
    // Claude Code needs no manifest.
    return hasManifest ? byDefault : HOOK_FORMS.filter(({ format }) => format === CLAUDE_FORMAT);
  }

  return declarationsIn(root, holders).flatMap((one) => {
    // The draft of the specification has a file of that name.
    const isDrafts = isPortable && one.writtenFor[0]?.via === 'hooks.json';
    return one.holds === 'hooks' && !isDrafts ? { ...one, forms: one.writtenFor.flatMap(formsFor) } : [];
  });
}

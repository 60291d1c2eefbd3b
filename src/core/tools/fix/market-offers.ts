import type { FolderNode } from '../../base/files/tree.ts';
import type { Survey } from '../../clients/survey.ts';
import { marketplacesIn } from '../../formats/manifests.ts';
import { isOnlyMarketplace, pluginsIn } from '../../layouts/roots.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { offeredFixes } from './offers.ts';

/** For a folder that only lists the plugins inside it: the files that may be fixed there. */
export function onlyFixableIn(folder: FolderNode): readonly string[] | undefined {
  return isOnlyMarketplace(folder) && pluginsIn(folder).size > 0 ? marketplacesIn(folder) : undefined;
}

/** The fixes of a folder's findings, and those for whatever stops a client from installing it from a marketplace above. */
export function offersWithMarketplaces({ facts, counted, parts }: Survey): { fix: Fix; fact: Fact }[] {
  const decisions = counted.flatMap(({ listed }) =>
    listed?.verdict && listed.offers.length > 0
      ? [listed.verdict, ...listed.offers].map(({ decision }) => decision)
      : [],
  );
  const obstacles = new Set(decisions.flatMap(({ cause, notes }) => (cause ? [cause, ...notes] : [])));
  const only = decisions.length > 0 ? undefined : onlyFixableIn(parts.root);
  return [
    ...[...offeredFixes(facts)].filter(({ fact }) => only?.includes(fact.location.path) ?? true),
    ...[...obstacles].flatMap((fact) =>
      fact.location.path.startsWith('../') ? fact.fixes.map((fix) => ({ fix, fact })) : [],
    ),
  ];
}

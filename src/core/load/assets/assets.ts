import { sortedChildren } from '../../base/files/tree.ts';
import type { LoadContext, TopLevelPart } from '../context/context.ts';
import { factOf, ignoredFacts } from '../rules/inspection.ts';
import type { Facts } from '../rules/inspection.ts';
import * as rules from './rules.ts';

/** Draft §4.3. Nothing here affects loading. */
async function inspectAssets({ reader }: LoadContext): Promise<Facts[]> {
  const folder = reader.resolve('assets');
  const items = (folder.kind === 'folder' ? sortedChildren(folder.node) : []).map(([name]) => {
    const item = reader.resolveNamed(`assets/${name}`);
    const isIcon = /^icon\.[a-z0-9]+$/.test(name) && item.kind === 'file' && !item.node.irregular;
    return { isIcon, subject: { kind: 'path', name: `assets/${name}`, folder: item.kind === 'folder' } as const };
  });
  const hasPng = items.some(({ isIcon, subject }) => isIcon && subject.name === 'assets/icon.png');
  return items
    .filter(({ isIcon }) => !isIcon || !hasPng)
    .map(({ isIcon, subject }) =>
      ignoredFacts(
        subject,
        factOf('package/rest', isIcon ? rules.noPortableIcon : rules.notAnIcon, { path: subject.name }, {}),
      ),
    );
}

export const ASSETS: TopLevelPart = { paths: ['assets'], inspect: inspectAssets };

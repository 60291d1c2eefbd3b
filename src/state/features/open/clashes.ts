import { groupBy } from '../../../core/base/group-by.ts';
import { asCode, counted, visible } from '../../../core/base/text/wording.ts';
import type { Picked } from '../../../sources/browser/picked.ts';
import { ask } from '../../shell/feedback.ts';

/** Where several files would land on one path, asks which to take. Gives `undefined` for Cancel. */
export async function oneForEachPath(picked: readonly Picked[]): Promise<Picked[] | undefined> {
  const kept: Picked[] = [];
  for (const [path, candidates] of groupBy(picked, (item) => item.path)) {
    const clashes = candidates.length > 1 && candidates.some(({ file }) => file);
    const choice = clashes
      ? await ask({
          title: 'Which file do you want?',
          text: `${counted(candidates.length, 'file')} would get the same path, ${asCode(path)}. Choose the one to keep.`,
          choices: candidates.map(({ file }, index) => ({
            label: `${index + 1}. ${file ? `${visible(file.name)} (${counted(file.size, 'byte')})` : 'The folder'}`,
          })),
        })
      : 0;
    const chosen = choice === undefined ? undefined : candidates[choice];
    if (!chosen) return undefined;
    kept.push(chosen);
  }
  return kept;
}

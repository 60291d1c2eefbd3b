// What a drop is for: opening, or adding to the open plugin. Where that is not evident, the user is asked.
import { baseName, parentPath } from '../../../core/base/files/tree.ts';
import { asCode, counted, listed, visible } from '../../../core/base/text/wording.ts';
import { isLooseFile } from '../../../sources/browser/picked.ts';
import type { Picked } from '../../../sources/browser/picked.ts';
import { skillsFolder } from '../../session/workspace.ts';
import { ask } from '../../shell/feedback.ts';
import { useView } from '../../shell/view.ts';
import { isLoneFile } from './adding.ts';

type Plan = { kind: 'open'; picked: Picked[] } | { kind: 'add'; folder: string } | { kind: 'place' };

type Option = [label: string, plan: Plan];

export function isZip({ path, file }: Picked): boolean {
  return file !== undefined && /^[^/]+\.zip$/i.test(path);
}

/** The names of the things that were dropped, without what is inside them. */
export function topsOf(picked: readonly Picked[]): string[] {
  return [...new Set(picked.map(({ path }) => path.split('/')[0] ?? ''))];
}

/** `folder` is the one in the file tree that the drop landed on. Gives `undefined` for Cancel. */
export async function planFor(
  picked: Picked[],
  canAdd: boolean,
  folder: string | undefined,
): Promise<Plan | undefined> {
  const open: Plan = { kind: 'open', picked };
  const zips = picked.filter(isZip);
  if (zips.length > 0) return picked.length === 1 ? open : askAboutZips(picked, zips, canAdd ? folder : undefined);
  if (!canAdd) return open;
  if (!picked.every(isLooseFile)) return folder === undefined ? open : askAboutFolders(picked, folder);
  // Directly in `skills/`, none of these would be found.
  if (picked.every(isLoneFile) && (!folder || folder === 'skills')) return { kind: 'place' };
  if (folder !== undefined) return { kind: 'add', folder };
  const { path: shown = '' } = useView.getState();
  return picked.length === 1 && picked[0]?.path === baseName(shown) ? { kind: 'add', folder: parentPath(shown) } : open;
}

function askAboutZips(picked: Picked[], zips: Picked[], folder: string | undefined): Promise<Plan | undefined> {
  const others = topsOf(picked.filter((item) => !isZip(item)));
  const names = listed(zips.map(({ path }) => asCode(path)));
  return choose(
    'Open only the zip?',
    `You chose ${names} together with ${namesOf(others)}. A zip is unpacked only when you open it without other files.`,
    [
      folder === undefined
        ? ['Open all as one plugin', { kind: 'open', picked }]
        : [`Add all ${whereIs(folder)}`, { kind: 'add', folder }],
      ...zips.map((zip): Option => [`Open only ${visible(zip.path)}`, { kind: 'open', picked: [zip] }]),
    ],
  );
}

function askAboutFolders(picked: Picked[], folder: string): Promise<Plan | undefined> {
  const tops = topsOf(picked);
  const only = tops.length === 1 ? tops[0] : undefined;
  const paths = new Set(picked.map(({ path }) => path));
  // Besides the folder it was dropped on, offer the parent of a folder with the same name, and the skills folder.
  const targets = new Set([
    folder,
    ...(only === baseName(folder) ? [parentPath(folder)] : []),
    ...(only === 'skills' ? [''] : []),
    ...(tops.every((top) => paths.has(`${top}/SKILL.md`)) ? [skillsFolder()] : []),
  ]);
  const open: Option = ['Open separately', { kind: 'open', picked }];
  const adds = Array.from(targets, (target): Option => [`Add ${whereIs(target)}`, { kind: 'add', folder: target }]);
  const holdsPlugin = picked.some(({ path }) => /^[^./][^/]*\/(.+\/)?plugin\.json$/.test(path));
  return choose(
    'Add to this plugin?',
    `You can add ${namesOf(tops)} to the open plugin, or open a new workspace instead.`,
    holdsPlugin ? [...adds, open] : [open, ...adds],
  );
}

export function namesOf(tops: readonly string[]): string {
  return tops.length > 3 ? counted(tops.length, 'item') : listed(tops.map(asCode));
}

function whereIs(folder: string): string {
  return folder === '' ? 'to the top folder' : `to ${visible(folder)}/`;
}

/** The last option is the likeliest. */
async function choose(title: string, text: string, options: Option[]): Promise<Plan | undefined> {
  const choice = await ask({
    title,
    text,
    choices: options.map(([label], index) => ({ label, tone: index === options.length - 1 ? 'primary' : undefined })),
  });
  return choice === undefined ? undefined : options[choice]?.[1];
}

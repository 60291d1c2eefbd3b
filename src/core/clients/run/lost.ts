import { resolvePath } from '../../base/files/resolve.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import { replaceWithCopy } from '../../load/reading/symlinks.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { noteOf } from '../decision.ts';
import type { ClientModel } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';
import * as rules from '../rules.ts';

/** The note for a path that leads through a symlink, in a client that drops those. */
export function lostSymlink(
  client: ClientProfile,
  { dropsSymlinks: trait }: ClientModel,
  root: FolderNode,
  path: string,
): Fact | undefined {
  const symlink = trait && resolvePath(root, path).symlinks[0];
  if (!trait || symlink === undefined) return undefined;
  const data = { client, trait, detail: symlink };
  return noteOf(rules.losesSymlink, { path: symlink }, data, [replaceWithCopy(root, symlink)]);
}

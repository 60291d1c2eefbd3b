// The step before loading: from a folder, and any entry for it in a marketplace, to the files and the manifest that a client ends up with.
import { resolvePath } from '../../base/files/resolve.ts';
import type { FolderNode } from '../../base/files/tree.ts';
import type { MarketEntry } from '../../layouts/market-files.ts';
import type { JsonPart, Parts } from '../../layouts/parts.ts';
import { replaceWithCopy } from '../../load/reading/symlinks.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { noteOf } from '../decision.ts';
import type { ClientLayout, ClientModel, Installed, Opened } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';
import * as rules from '../rules.ts';
import { quirkNotes } from './judge.ts';

export const TOP = { path: 'plugin.json' };

export interface Installation {
  client: ClientProfile;
  parts: Parts;
  layout: ClientLayout;
  manifest: JsonPart | undefined;
  opened: Opened;
  keepsSymlinks: boolean;
  /** What its installer has to say. One of these may refuse the plugin. */
  notes: Fact[];
}

function withoutSymlinks(parts: Parts): Installed {
  const isKept = (path: string): boolean => parts.resolve(path).symlinks.length === 0;
  return {
    root: parts.root,
    files: parts.files,
    resolve: (path) => (isKept(path) ? parts.resolve(path) : { kind: 'missing', symlinks: [] }),
    json: async (path) => (isKept(path) ? parts.json(path) : undefined),
  };
}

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

/** Gives the reason instead, if the plugin fits none of the client's layouts. */
export async function install(
  client: ClientProfile,
  model: ClientModel,
  parts: Parts,
  entry?: MarketEntry,
): Promise<Installation | Fact> {
  const { layouts, install: quirks = [] } = model;
  const keepsSymlinks = !model.dropsSymlinks;
  const plugin = keepsSymlinks ? parts : withoutSymlinks(parts);
  for (const layout of layouts) {
    const manifest = layout.fromEntry
      ? entry
      : layout.manifest === undefined
        ? undefined
        : await plugin.json(layout.manifest);
    const opened = { plugin, manifest: manifest?.json?.root, entry };
    if (
      (!manifest && (layout.fromEntry ?? layout.manifest !== undefined)) ||
      (await layout.takes?.(opened, manifest)) === false
    )
      continue;
    const part = { ...opened, layout };
    const hits = await Promise.all(quirks.map(async ({ when }) => when(part)));
    const notes = quirkNotes(client, quirks, hits, part, manifest?.facts.location ?? TOP);
    return { client, parts, layout, manifest, opened, keepsSymlinks, notes };
  }
  const [lost] = layouts.flatMap(({ manifest = '' }) => lostSymlink(client, model, parts.root, manifest) ?? []);
  return lost ?? noteOf(rules.refuses, TOP, { client, trait: model.noLayout });
}

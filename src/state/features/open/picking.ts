// Where a source opens: at its overview, or at one of its plugins.
import { isWithin, nodeAt, pathBelow } from '../../../core/base/files/tree.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { asCode } from '../../../core/base/text/wording.ts';
import type { LoadOptions } from '../../../core/clients/options.ts';
import { folderAt } from '../../../sources/roots.ts';
import type { FoundPlugin } from '../../../worker/jobs.ts';
import type { Destination } from '../../routing/router.ts';
import { revisionOf, topOf } from '../../session/revision.ts';
import type { Revision } from '../../session/revision.ts';
import { newSession } from '../../session/session.ts';
import { firstFileIn } from '../../session/viewing.ts';
import { useWorkspace } from '../../session/workspace.ts';
import type { Source } from '../../shell/dialog.ts';
import { contentsOf, pluginName, titleOf } from '../overview/contents.ts';
import { keepSummaries } from '../overview/summaries.ts';

export type { FoundPlugin };

/** A source opens for the client that is chosen. The draft’s preview has to be asked for each time. */
export function carriedOptions(): LoadOptions {
  const { client, reading } = useWorkspace.getState().options;
  return { client, reading };
}

/** The only plugin, or a portable one whose neighbours are all in a client's own layout. */
export function evidentPlugin({ plugins }: Pick<Source, 'plugins'>): FoundPlugin | undefined {
  const outer = plugins.filter(({ isNested }) => !isNested);
  if (outer.length === 1) return outer[0];
  const [first, second] = outer.filter(({ summary }) => summary.format !== 'client');
  return !second && first?.summary.format === 'portable' ? first : undefined;
}

/** A source's files, with one plugin open. Behind the overview, any will do. */
export function revisionAt(source: Source, plugin: FoundPlugin | undefined = source.plugins[0]): Revision {
  const { name, snapshot, plugins, github } = source;
  const { root = '', name: own = '' } = plugin ?? {};
  keepSummaries(source);
  return {
    ...revisionOf(snapshot),
    folder: root,
    source: { name, github, plugins: plugins.length, plugin: pluginName(source, { root, name: own }) },
  };
}

/** The plugin that a path stands for, if there is just one. */
function pluginAt(source: Source, path: string): FoundPlugin | undefined {
  // A plugin comes before those inside it.
  const holder = source.plugins.findLast(({ root }) => isWithin(path, root));
  const [first, second] = source.plugins.filter(({ root }) => isWithin(root, path));
  if (holder?.root === path || !first) return holder;
  return second ? undefined : (holder ?? first);
}

/** `path` is a file or a folder, from the top of the source. Throws a `Refusal` if it is not there. */
export function destinationFor(source: Source, path = ''): Destination {
  const { snapshot, plugins, github } = source;
  if (!nodeAt(snapshot.root, path)) throw new Refusal(`There is no ${asCode(path)} in ${asCode(source.name)}.`);
  const evident = evidentPlugin(source);
  const whole = revisionAt(source, evident);
  const hasMore = plugins.length > 1 && contentsOf(whole.root, topOf(whole)).straySkills.length > 0;
  const meant = path === '' ? (hasMore ? undefined : evident) : pluginAt(source, path);
  const plugin = meant ?? (plugins.length === 1 ? evident : undefined);

  const revision = plugin && plugin !== evident ? revisionAt(source, plugin) : whole;
  const name = github ? source.name : plugin && plugin === evident ? pluginName(source, plugin) : titleOf(source.name);
  const origin = { kind: 'source', name: source.name } as const;
  const hasOwnName = github !== undefined || plugins.length > 1;
  const session = newSession({ name, hasOwnName, origin }, revision, carriedOptions());
  if (!plugin) return { session, isOverview: true };

  const inner = isWithin(path, plugin.root) ? pathBelow(path, plugin.root) : '';
  const place = inner === '' ? undefined : { path: inner };
  // With no file to come back to, a workspace of several plugins would be found again at its overview.
  const start = plugins.length > 1 ? (place?.path ?? firstFileIn(folderAt(snapshot.root, plugin.root))) : undefined;
  return { session: { ...session, path: start }, report: plugin.report, place, isOverview: false };
}

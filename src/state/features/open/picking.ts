// Where a source opens: at its overview, or at one of its plugins.
import { isWithin, joinPath, nodeAt, pathBelow } from '../../../core/base/files/tree.ts';
import type { FolderNode } from '../../../core/base/files/tree.ts';
import { Refusal } from '../../../core/base/limits.ts';
import { asCode } from '../../../core/base/text/wording.ts';
import type { LoadOptions } from '../../../core/clients/options.ts';
import { marketplacesIn } from '../../../core/formats/manifests.ts';
import { isOnlyMarketplace } from '../../../core/layouts/roots.ts';
import { folderAt } from '../../../core/layouts/source.ts';
import type { PluginSummary } from '../../../core/report/overview/summary.ts';
import type { Location } from '../../../core/report/types.ts';
import type { FoundPlugin } from '../../../worker/jobs.ts';
import type { Destination } from '../../routing/router.ts';
import { isToBeTaken } from '../../session/exercise.ts';
import { hasMarketplace, hasOverview, revisionOf, topOf } from '../../session/revision.ts';
import type { Revision } from '../../session/revision.ts';
import { newSession } from '../../session/session.ts';
import type { Session } from '../../session/session.ts';
import { firstFileIn } from '../../session/viewing.ts';
import { useWorkspace } from '../../session/workspace.ts';
import type { Source } from '../../shell/dialog.ts';
import type { Work } from '../../shell/feedback.ts';
import { contentsOf, hasManifestAt, pluginName, titleOf } from '../overview/contents.ts';
import type { PluginFolder } from '../overview/contents.ts';
import { firstErrorIn, keepSummaries, pluginSummaries } from '../overview/summaries.ts';

export type { FoundPlugin };

/** A source opens for the client that is chosen. The draft’s preview has to be asked for each time. */
export function carriedOptions(): LoadOptions {
  const { client, reading } = useWorkspace.getState().options;
  return { client, reading };
}

/** Ignores nested plugins. Gives the only plugin, or the only one with a `plugin.json` if that is in the Agent Plugins format. */
function mainPlugin<Plugin extends PluginFolder>(
  tree: FolderNode,
  plugins: readonly Plugin[],
  isPortable: (plugin: Plugin) => boolean,
): Plugin | undefined {
  const outer = plugins.filter(({ isNested }) => !isNested);
  if (outer.length === 1) return outer[0];
  const [first, second] = outer.filter(({ root }) => nodeAt(tree, joinPath(root, 'plugin.json')));
  return first && !second && isPortable(first) ? first : undefined;
}

export function defaultPlugin({ snapshot, plugins }: Pick<Source, 'snapshot' | 'plugins'>): FoundPlugin | undefined {
  return mainPlugin(snapshot.root, plugins, ({ summary }) => summary.format === 'portable');
}

/** A source's files, with one plugin open. While the overview is shown, it does not matter which. */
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

/** Whether a marketplace at the top is more than the top plugin's way to be installed. `summary` is that of the top folder. */
function marketListsOthers(revision: Revision, summary: PluginSummary | undefined): boolean {
  if (!hasMarketplace(revision)) return false;
  if (!hasManifestAt(revision.root, topOf(revision))) return true;
  const listing = Array.isArray(summary?.listing) ? summary.listing : [];
  // A plugin may list itself by its own address, or by a path that is wrong.
  return listing.some(({ entries }) => entries.length > 1 || entries.some(({ folder }) => folder));
}

/** A marketplace above every plugin opens in the folder that has it. */
function marketplaceAt(revision: Revision, path: string): Pick<Destination, 'plugin' | 'place'> | undefined {
  const folder = topOf(revision);
  const place = placeIn({ root: folder, isNested: false }, path);
  const top = folderAt(revision.root, folder);
  return place && isOnlyMarketplace(top) && marketplacesIn(top).includes(place.path)
    ? { plugin: { folder, name: revision.source?.name ?? '' }, place }
    : undefined;
}

/** Gives `undefined` for the overview. Throws a `Refusal` if the path does not exist. */
function pluginToOpen<Plugin extends PluginFolder>(
  revision: Revision,
  plugins: readonly Plugin[],
  main: Plugin | undefined,
  path: string,
  listsOthers: boolean,
): Plugin | undefined {
  if (!nodeAt(revision.root, path))
    throw new Refusal(`There is no ${asCode(path)} in ${asCode(revision.source?.name ?? '')}.`);
  if (listsOthers && path === '') return undefined;
  if (plugins.length === 1 && !listsOthers) return plugins[0];
  if (path === '') return contentsOf(revision.root, topOf(revision)).straySkills.length > 0 ? undefined : main;
  // A plugin is listed before the plugins inside it.
  const around = plugins.findLast(({ root }) => isWithin(path, root));
  const [first, second] = plugins.filter(({ root }) => isWithin(root, path));
  if (around?.root === path || !first) return around;
  return second ? undefined : (around ?? first);
}

function placeIn({ root }: PluginFolder, path: string): Location | undefined {
  return path !== root && isWithin(path, root) ? { path: pathBelow(path, root) } : undefined;
}

/** A new workspace. `path` is a file or a folder, from the top of the source. */
export function destinationFor(source: Source, path = ''): Destination {
  const { snapshot, plugins, github } = source;
  const preferred = defaultPlugin(source);
  const whole = revisionAt(source, preferred);
  const listsOthers = marketListsOthers(whole, plugins.find(({ root }) => root === topOf(whole))?.summary);
  const plugin = pluginToOpen(whole, plugins, preferred, path, listsOthers);

  const revision = plugin && plugin !== preferred ? revisionAt(source, plugin) : whole;
  const name = github
    ? source.name
    : plugin && plugin === preferred
      ? pluginName(source, plugin)
      : titleOf(source.name);
  const origin = { kind: 'source', name: source.name } as const;
  const hasOwnName = github !== undefined || hasOverview(revision);
  const session = newSession({ name, hasOwnName, origin }, revision, carriedOptions());
  const market = marketplaceAt(revision, path);
  if (market) return { session, ...market, isOverview: false };
  if (!plugin) return { session, isOverview: true };

  const place = placeIn(plugin, path);
  // Without a saved file, the workspace would reopen at its overview.
  const start = hasOverview(revision) ? (place?.path ?? firstFileIn(folderAt(snapshot.root, plugin.root))) : undefined;
  return { session: { ...session, path: start }, report: plugin.report, place, isOverview: false };
}

/** Opens a saved workspace where `destinationFor` would open a new one. It checks only the plugin that it may open. */
export async function destinationIn(session: Session, path: string, work: Work): Promise<Destination> {
  const { revision, workspace, options } = session;
  const market = marketplaceAt(revision, path);
  if (market) return { session, ...market, isOverview: false };
  const { plugins, top } = contentsOf(revision.root, topOf(revision));
  const [ofTop] =
    hasMarketplace(revision) && hasManifestAt(revision.root, top)
      ? await pluginSummaries(revision, [top], options.draft ?? false, work)
      : [];
  const listsOthers = marketListsOthers(revision, ofTop && 'name' in ofTop ? ofTop : undefined);
  const choose = (isPortable: boolean): PluginFolder | undefined =>
    pluginToOpen(
      revision,
      plugins,
      mainPlugin(revision.root, plugins, () => isPortable),
      path,
      listsOthers,
    );
  const likely = choose(true);
  const [summary] = likely ? await pluginSummaries(revision, [likely.root], options.draft ?? false, work) : [];
  const checked = summary && 'name' in summary ? summary : undefined;
  const plugin = checked?.format === 'portable' ? likely : choose(false);
  if (!plugin) return { session, isOverview: true };

  const { root } = plugin;
  const name = pluginName(revision.source ?? workspace, { root, name: checked?.name ?? '' });
  // The file with the error would give away an exercise's answer.
  const place = placeIn(plugin, path) ?? (isToBeTaken(session, root) ? undefined : firstErrorIn(summary));
  return { session, plugin: { folder: root, name }, place, isOverview: false };
}

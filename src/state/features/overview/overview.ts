// The overview of the open workspace: its results, filters and navigation.
import { create } from 'zustand';
import { nearest } from '../../../core/base/files/moves.ts';
import type { LoadOptions } from '../../../core/clients/options.ts';
import { FULL_CLIENT } from '../../../core/clients/profiles.ts';
import { marketplaceFoldersIn } from '../../../core/layouts/source.ts';
import { foldersIn } from '../../../core/report/listing-rows.ts';
import type { Aside, CheckedPlugin, CheckedSkill } from '../../../core/report/overview/overview.ts';
import type { PluginSummary } from '../../../core/report/overview/summary.ts';
import type { Location } from '../../../core/report/types.ts';
import { router } from '../../routing/navigation.ts';
import { isToBeTaken } from '../../session/exercise.ts';
import { nextStep } from '../../session/history.ts';
import type { Direction } from '../../session/history.ts';
import { filesOnly, hasFolder, hasMarketplace, topOf } from '../../session/revision.ts';
import type { Session } from '../../session/session.ts';
import { stepHistory } from '../../session/viewing.ts';
import { sessions, setOptions, useWorkspace } from '../../session/workspace.ts';
import { notify } from '../../shell/feedback.ts';
import type { Work } from '../../shell/feedback.ts';
import { toggled } from '../../shell/toggled.ts';
import { NO_VIEW, showPane, useView } from '../../shell/view.ts';
import { openAbove } from './above.ts';
import { contentsOf, folderBelow, pluginName } from './contents.ts';
import type { Contents, PluginFolder } from './contents.ts';
import { firstErrorIn, pluginSummaries, skillSummaries } from './summaries.ts';
import type { OnChecked } from './summaries.ts';

export interface Found extends Omit<Contents, 'plugins'> {
  plugins: CheckedPlugin[];
  /** What the marketplace at the top lists, if there is one. */
  listing: PluginSummary['listing'];
  /** The folders without a manifest that have a marketplace, or that this one lists. */
  others: CheckedPlugin[];
  /** The folders of the plugins that are exercises. Their results would give the answers away. */
  exercises: string[];
  /** Left out until they are asked for. */
  checkedSkills: CheckedSkill[] | undefined;
}

/** It is kept while a plugin is open, so that Back finds the overview as it was left. */
interface OverviewState {
  /** After a change, the old result stays until the new one arrives, so that nothing flickers. */
  found: Found | undefined;
  /** Until there is a result, the folders that are checked so far, in that order. They make rows, but no totals. */
  early: Found | undefined;
  /** Set while the worker is checking. */
  progress: { stage: string; done: number; total: number } | undefined;
  wantsSkills: boolean;
  included: Aside[];
  /** Left out until the user chooses. */
  filter: 'problems' | 'all' | undefined;
  query: string;
  /** The keys of what is unfolded. */
  unfolded: string[];
  /** How many lines of each group of the table are drawn, once the user has asked for more. */
  drawn: Partial<Record<string, number>>;
  scrollTop: number;
}

const FRESH: OverviewState = {
  found: undefined,
  early: undefined,
  progress: undefined,
  wantsSkills: false,
  included: [],
  filter: undefined,
  query: '',
  unfolded: [],
  drawn: {},
  scrollTop: 0,
};

export const useOverview = create<OverviewState>(() => FRESH);

let refresh = new AbortController();

useWorkspace.subscribe(({ session }, before) => {
  if (session?.key === before.session?.key) return;
  refresh.abort();
  useOverview.setState(FRESH);
});

// A fix or an undo opens a file that it touched. The overview shows no file, so that path must not be saved.
useView.subscribe(({ isOverview, path }) => {
  if (isOverview && path !== undefined) useView.setState(NO_VIEW);
});

async function checkPlugins(
  { revision, options }: Session,
  plugins: readonly PluginFolder[],
  work: Work,
  onChecked?: OnChecked,
): Promise<CheckedPlugin[]> {
  const roots = plugins.map(({ root }) => root);
  const summaries = await pluginSummaries(revision, roots, options.draft ?? false, work, onChecked);
  return summaries.map((summary, index) => ({ root: '', isNested: false, ...plugins[index], summary }));
}

/** Every plugin of a session, checked. */
export function pluginsOf(session: Session, work: Work): Promise<CheckedPlugin[]> {
  return checkPlugins(session, contentsOf(session.revision.root, topOf(session.revision)).plugins, work);
}

/** A check that ends sooner shows no early rows, which would only flicker. */
const EARLY_MS = 250;

/** Shows the rows of a first check as they arrive. With a marketplace they are its entries, so they wait for it. */
function showingEarly(
  rest: Contents & Pick<Found, 'exercises'>,
  isMarket: boolean,
  signal: AbortSignal,
): OnChecked | undefined {
  if (useOverview.getState().found) return undefined;
  const summaries = new Map<string, PluginSummary>();
  const folders = new Map(rest.plugins.map((plugin) => [plugin.root, plugin]));
  let timer: ReturnType<typeof setTimeout> | undefined;
  function show(): void {
    timer = undefined;
    const listing = isMarket ? summaries.get(rest.top)?.listing : undefined;
    if (signal.aborted || useOverview.getState().found || (isMarket && !Array.isArray(listing))) return;
    const checked = Array.from(summaries, ([root, summary]) => ({
      root,
      isNested: false,
      ...folders.get(root),
      summary,
    }));
    const plugins = checked.filter(({ root }) => folders.has(root));
    useOverview.setState({ early: { ...rest, plugins, others: checked, listing, checkedSkills: undefined } });
  }
  return (root, summary) => {
    summaries.set(root, summary);
    timer ??= setTimeout(show, EARLY_MS);
  };
}

async function find(session: Session, signal: AbortSignal): Promise<Found> {
  const onStage = (stage: string, done: number, total: number): void => {
    if (!signal.aborted) useOverview.setState({ progress: { stage, done, total } });
  };
  const { revision } = session;
  const all = contentsOf(revision.root, topOf(revision));
  const exercises = all.plugins.map(({ root }) => root).filter((root) => isToBeTaken(session, root));
  const { top } = all;
  const work = { signal, onStage };
  const isMarket = hasMarketplace(revision) && !exercises.includes(top);
  const own = all.hasManifest || !isMarket ? all.plugins.filter(({ root }) => !exercises.includes(root)) : [];
  const roots = new Set(all.hasManifest ? all.plugins.map(({ root }) => root) : []);
  const besides = (folders: readonly string[]): PluginFolder[] =>
    folders.flatMap((root) => (roots.has(root) ? [] : { root, isNested: false }));

  const markets = marketplaceFoldersIn(filesOnly(revision), [...roots]);
  const onChecked = showingEarly({ ...all, plugins: own, exercises }, isMarket, signal);
  const holding = besides(markets);
  const checked = await checkPlugins(session, [...holding, ...own], work, onChecked);
  const holder = isMarket ? checked.find(({ root }) => root === top)?.summary : undefined;
  const listing = holder && ('unread' in holder ? holder : holder.listing);
  const listed = Array.isArray(listing) ? foldersIn(listing).map((folder) => folderBelow(top, folder)) : [];
  const bare = await checkPlugins(
    session,
    besides(listed.filter((folder) => !markets.includes(folder))),
    work,
    onChecked,
  );
  const holders = new Set(listed);
  const straySkills = all.straySkills.filter((skill) => nearest(holders, skill) === undefined);
  const skills = useOverview.getState().wantsSkills
    ? await skillSummaries(revision, straySkills, top, work)
    : undefined;
  return {
    ...all,
    straySkills,
    plugins: checked.slice(holding.length),
    listing,
    others: [...checked.slice(0, holding.length), ...bare],
    exercises,
    checkedSkills: skills?.map((summary, index) => ({ root: straySkills[index] ?? '', summary })),
  };
}

/** Checks whatever has changed, or could not be read the last time. */
export async function refreshOverview(): Promise<void> {
  refresh.abort();
  const { signal } = (refresh = new AbortController());
  if (!sessions.current) return;
  useOverview.setState({ early: undefined, progress: { stage: 'Checking', done: 0, total: 0 } });
  try {
    const found = await find(sessions.current, signal);
    if (!signal.aborted) useOverview.setState({ found, early: undefined, progress: undefined });
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/** Keeps the overview in step with the files. Gives the function that stops it. */
export function watchOverview(): () => void {
  void refreshOverview();
  const stop = useWorkspace.subscribe(({ session, options }, before) => {
    const isSame = session?.key === before.session?.key && session?.revision.root === before.session?.revision.root;
    // A workspace that is opened at a plugin closes the overview in the same moment, and needs no check.
    if (!isSame || options.draft !== before.options.draft)
      queueMicrotask(() => useView.getState().isOverview && void refreshOverview());
  });
  return () => {
    stop();
    refresh.abort();
  };
}

export function checkStraySkills(wantsSkills: boolean): void {
  useOverview.setState({ wantsSkills });
  void refreshOverview();
}

export function toggleFold(key: string): void {
  useOverview.setState(({ unfolded }) => ({ unfolded: toggled(unfolded, key) }));
}

export function toggleAside(aside: Aside): void {
  useOverview.setState(({ included }) => ({ included: toggled(included, aside) }));
}

/** What the plugin or skill in a folder is called. */
export function nameOf(root: string, summary?: CheckedPlugin['summary']): string {
  const { revision, workspace } = sessions.current ?? {};
  const name = summary && 'name' in summary ? summary.name : '';
  return pluginName(revision?.source ?? workspace ?? { name: '' }, { root, name });
}

/** Opens a plugin, a stray skill or a marketplace in the workbench. `entry` is the one to install the plugin as. */
export function openFolder(
  root: string,
  { client, entry, place }: Pick<LoadOptions, 'client' | 'entry'> & { place?: Location } = {},
): void {
  const revision = sessions.current?.revision;
  if (!revision || !hasFolder(revision, root)) return;
  if (place?.path.startsWith('../')) return openAbove(root, place);
  const summary = useOverview.getState().found?.plugins.find((plugin) => plugin.root === root)?.summary;
  const start = place ?? firstErrorIn(summary);
  notify(undefined);
  const name = entry?.slice(0, 100) || nameOf(root, summary);
  const showsBoxes = client !== undefined || place !== undefined;
  setOptions({ client: client ?? FULL_CLIENT.id, reading: 'spec' });
  router.goWithin({ isOverview: false, plugin: { folder: root, name, entry }, place: start, showsBoxes });
  if (place) showPane('editor');
}

/** No file is in view to show what a step did, so it is named. */
export function stepInOverview(direction: Direction): void {
  const step = nextStep(sessions.current, direction);
  stepHistory(direction);
  if (step && step !== nextStep(sessions.current, direction))
    notify({ tone: 'info', text: `${direction === 'undo' ? 'Undone' : 'Redone'}: ${step.label}` });
}

// Checks every path, and prints nothing.
import { Refusal } from '../../core/base/limits.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import { hasManifest, isOnlyMarketplace } from '../../core/layouts/roots.ts';
import { marketplaceFoldersIn } from '../../core/layouts/source.ts';
import { isOtherFormat } from '../../core/report/other-format.ts';
import { readPlugins } from '../../sources/node/source.ts';
import type { PluginOnDisk } from '../../sources/node/source.ts';
import { unmetRequirements } from '../require.ts';
import { failingSeverities } from './gate.ts';
import type { FailOn } from './gate.ts';
import { checkMarketplace } from './gather-marketplace.ts';
import { noticesOfInner, pluginsInside } from './inner-plugins.ts';
import { placesIn, titleOf } from './places.ts';
import { reportOn, shown } from './reporting.ts';
import type { Gathering, Reported, Reports } from './reporting.ts';
import type { Run } from './run.ts';

const NO_PLUGIN = 'There is no manifest here, and nothing for a required client to load. Check the path.';

export interface RunOptions extends LoadOptions {
  recursive?: boolean;
  require?: string[];
  ignore?: string[];
  quiet?: boolean;
  failOn: FailOn;
}

export async function gather(
  sources: readonly string[],
  { recursive = false, require = [], ignore = [], quiet = false, failOn, ...options }: RunOptions,
): Promise<Run> {
  const gathering: Gathering = {
    options,
    require,
    ignore,
    quiet,
    failOn,
    plugins: [],
    marketplaces: [],
    notices: [],
    ignored: new Map(),
  };
  const { plugins, marketplaces, notices, ignored } = gathering;

  async function checkPlugin(source: string, plugin: PluginOnDisk, { files, whole, reasons }: Reported): Promise<void> {
    const { root } = plugin;
    const failing = failingSeverities(failOn, whole.outcome.format, require);
    const { report, findings } = shown(gathering, source, plugin, whole, failing);
    const title = titleOf(source, plugin);
    const { showPath, fileOf } = placesIn(source, plugin);
    const { inner, isOnlyHolder } = recursive ? { inner: [], isOnlyHolder: false } : pluginsInside(files.root);
    const onlyRequireDecides = failing.length === 0;
    const hasNothing = !hasManifest(files.root) && whole.counts.every(({ total }) => total === 0);
    const isOther = isOtherFormat(whole.outcome, whole.counts);
    // A marketplace may list only plugins from elsewhere, or folders with no manifest. Its entries then decide.
    const claim = isOther ? 'other-format' : hasNothing && isOnlyMarketplace(files.root) ? 'marketplace' : 'format';
    plugins.push({
      source,
      root,
      title,
      report,
      findings,
      showPath,
      claim,
      reasons,
      inner,
      isOnlyHolder,
      onlyRequireDecides,
    });
    if (isOnlyHolder || claim === 'marketplace') return;
    const file = fileOf(whole.outcome.location);
    // A client that needs no manifest accepts any folder, so a wrong path would pass.
    const isEmpty = require.length > 0 && hasNothing;
    for (const message of isEmpty ? [NO_PLUGIN] : await unmetRequirements(files, whole, require, options))
      notices.push({ kind: 'unmet-requirement', severity: 'error', about: title, message, file });
  }

  function noteRefusal(error: unknown, about: string): void {
    if (!(error instanceof Refusal)) throw error;
    notices.push({ kind: 'unreadable', severity: 'error', about, message: error.message });
  }

  async function checkSource(source: string): Promise<void> {
    const found = await readPlugins(source, { recursive });
    const reports: Reports = new Map();
    let isAllRead = true;
    for (const plugin of found.plugins) {
      // One plugin that cannot be read does not hide those after it.
      try {
        const reported = await reportOn(source, plugin, options);
        reports.set(plugin.root, reported);
        await checkPlugin(source, plugin, reported);
      } catch (error) {
        noteRefusal(error, titleOf(source, plugin));
        isAllRead = false;
      }
    }
    const roots = found.plugins.flatMap(({ root }) => (root === '.' ? [] : root));
    for (const folder of isAllRead ? marketplaceFoldersIn(found.files, roots) : [])
      await checkMarketplace(gathering, source, found, folder, reports);
    for (const [folder, fault] of found.unreadable) {
      if (found.unsearched.has(folder))
        noteRefusal(new Refusal(`${fault} Any plugins in it were not checked.`), source);
      else if (isAllRead) {
        const message = `${fault} Loading does not need it, so it was skipped.`;
        notices.push({ kind: 'passed-over', severity: 'note', about: source, message });
      }
    }
  }

  for (const source of sources) await checkSource(source).catch((error: unknown) => noteRefusal(error, source));
  return {
    plugins,
    marketplaces,
    notices: [...notices, ...noticesOfInner(plugins)],
    ignored,
    required: require,
    quiet,
    hasChosenClient: options.client !== undefined,
  };
}

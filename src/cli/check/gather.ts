// Checks every path, and prints nothing.
import { resolve } from 'node:path';
import { Refusal } from '../../core/base/limits.ts';
import type { LoadOptions } from '../../core/clients/options.ts';
import { loadPlugin } from '../../core/index.ts';
import { hasManifest } from '../../core/layouts/roots.ts';
import { findingsIn } from '../../core/report/outcomes.ts';
import type { Finding } from '../../core/report/types.ts';
import { asCommitted } from '../../sources/node/committed.ts';
import { marketplacesOnDiskAbove } from '../../sources/node/marketplaces-above.ts';
import { readPlugins } from '../../sources/node/source.ts';
import type { PluginOnDisk } from '../../sources/node/source.ts';
import { unmetRequirements } from '../require.ts';
import { failingSeverities } from './gate.ts';
import type { FailOn } from './gate.ts';
import { noticesOfInner, pluginsInside } from './inner-plugins.ts';
import { withOnly } from './leaving-out.ts';
import { placesIn, titleOf } from './places.ts';
import type { CheckedPlugin, Notice, Run } from './run.ts';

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
  const plugins: (CheckedPlugin & { inner: string[] })[] = [];
  const notices: Notice[] = [];
  const ignored = new Map<string, number>();

  async function checkPlugin(source: string, plugin: PluginOnDisk): Promise<void> {
    const { root, inZip } = plugin;
    // A client may install a folder that has no manifest for it, if a marketplace lists that folder.
    const looksAbove = !inZip && root === '.' && !plugin.files.root.children.has('plugin.json');
    const committed = inZip ? plugin.files : asCommitted(plugin.files, resolve(source, root));
    const files = looksAbove
      ? { ...committed, marketplacesAbove: marketplacesOnDiskAbove(resolve(source)) }
      : committed;
    const whole = await loadPlugin(files, options);
    const failing = failingSeverities(failOn, whole.outcome.format, require);
    const isWanted = ({ severity }: Finding): boolean => !quiet || failing.includes(severity);
    const report = withOnly(whole, (finding) => isWanted(finding) && !ignore.includes(finding.rule));
    const title = titleOf(source, plugin);
    const { showPath, placeOf, fileOf } = placesIn(source, plugin);
    const findings = findingsIn(report.outcome).map((one) => ({
      ...one,
      place: placeOf(one),
      file: fileOf(one),
      fails: failing.includes(one.severity),
    }));
    const { inner, isOnlyHolder } = recursive ? { inner: [], isOnlyHolder: false } : pluginsInside(files.root);
    const onlyRequireDecides = failing.length === 0;
    plugins.push({ source, root, title, report, findings, showPath, inner, isOnlyHolder, onlyRequireDecides });
    for (const { rule } of findingsIn(whole.outcome).filter(isWanted))
      if (ignore.includes(rule)) ignored.set(rule, (ignored.get(rule) ?? 0) + 1);
    if (isOnlyHolder) return;
    const file = fileOf(whole.outcome.location);
    // A client that needs no manifest accepts any folder, so a wrong path would pass.
    const isEmpty = require.length > 0 && !hasManifest(files.root) && whole.counts.every(({ total }) => total === 0);
    for (const message of isEmpty ? [NO_PLUGIN] : await unmetRequirements(files, whole, require, options))
      notices.push({ kind: 'unmet-requirement', severity: 'error', about: title, message, file });
  }

  function noteRefusal(error: unknown, about: string): void {
    if (!(error instanceof Refusal)) throw error;
    notices.push({ kind: 'unreadable', severity: 'error', about, message: error.message });
  }

  async function checkSource(source: string): Promise<void> {
    const found = await readPlugins(source, { recursive });
    let isAllRead = true;
    for (const plugin of found.plugins) {
      // One plugin that cannot be read does not hide those after it.
      await checkPlugin(source, plugin).catch((error: unknown) => {
        noteRefusal(error, titleOf(source, plugin));
        isAllRead = false;
      });
    }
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
  return { plugins, notices: [...notices, ...noticesOfInner(plugins)], ignored, required: require, quiet };
}

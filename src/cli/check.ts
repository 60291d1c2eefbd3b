import { join } from 'node:path';
import { Refusal } from '../core/base/limits.ts';
import { counted, visible } from '../core/base/text/wording.ts';
import type { LoadOptions } from '../core/clients/options.ts';
import { loadPlugin } from '../core/index.ts';
import { jsonText } from '../core/report/json.ts';
import { findingsIn } from '../core/report/outcomes.ts';
import type { Report } from '../core/report/types.ts';
import { readPlugins } from '../sources/node/source.ts';
import { EXIT, reportRefusal } from './exit.ts';
import { print } from './output.ts';
import { unmetRequirements } from './require.ts';
import { colours, treeText } from './tree-text.ts';

interface CheckOptions extends LoadOptions {
  json?: boolean;
  recursive?: boolean;
  require?: string[];
  failOn: 'error' | 'warning';
}

export async function check(
  sources: string[],
  { json, recursive = false, failOn, require = [], ...options }: CheckOptions,
): Promise<void> {
  const plugins: Report['plugins'] = [];
  const unmet: string[] = [];
  for (const source of sources) {
    try {
      const found = await readPlugins(source, { recursive });
      for (const { root, files, inZip } of found.plugins) {
        const report = await loadPlugin(files, options);
        plugins.push({ source, root, ...report });
        const title = visible(root === '.' ? source : inZip ? `${source}: ${root}` : join(source, root));
        unmet.push(...(await unmetRequirements(files, report, require, options)).map((line) => `${title}: ${line}`));
        if (json) continue;
        print(colours.underline(title));
        // A path on disk is printed so that a terminal can open it.
        print(treeText(report, (path) => (inZip ? path : join(source, root, path))));
      }
      for (const [folder, fault] of found.unreadable) {
        if (found.unsearched.has(folder))
          reportRefusal(new Refusal(`${fault} Any plugins in it were not checked.`), source);
        else console.error(visible(`${source}: ${fault} Loading does not need it, so it was passed over.`));
      }
    } catch (error) {
      reportRefusal(error, source);
    }
  }

  if (json) print(jsonText({ reportVersion: 1, plugins } satisfies Report));
  else if (plugins.length > 1)
    print(`Conforming: ${plugins.filter(({ conforms }) => conforms).length} of ${counted(plugins.length, 'plugin')}.`);
  for (const line of unmet) console.error(line);
  const fails = plugins.some(({ outcome }) =>
    findingsIn(outcome).some(({ severity }) => severity === 'error' || severity === failOn),
  );
  process.exitCode ??= fails || unmet.length > 0 ? EXIT.fault : EXIT.ok;
}

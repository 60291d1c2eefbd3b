import { join } from 'node:path';
import { loadMasked } from '../core/load-masked.ts';
import type { Report } from '../core/report.ts';
import { counted, visible } from '../core/rules/wording.ts';
import type { LoadOptions } from '../core/spec/options.ts';
import { jsonText } from '../core/summary/json.ts';
import { findingsIn } from '../core/summary/outcomes.ts';
import { readPlugins } from '../sources/node/source.ts';
import { EXIT, reportRefusal } from './exit.ts';
import { colours, treeText } from './tree-text.ts';

interface CheckOptions extends LoadOptions {
  json?: boolean;
  recursive?: boolean;
  failOn: 'error' | 'warning';
}

export async function check(
  sources: string[],
  { json, recursive = false, failOn, ...options }: CheckOptions,
): Promise<void> {
  const plugins: Report['plugins'] = [];
  for (const source of sources) {
    try {
      for (const { root, files, inZip } of await readPlugins(source, { recursive })) {
        const report = await loadMasked(files, options);
        plugins.push({ source, root, ...report });
        if (json) continue;
        console.log(
          colours.underline(visible(root === '.' ? source : inZip ? `${source}: ${root}` : join(source, root))),
        );
        // A path on disk is printed so that a terminal can open it.
        console.log(treeText(report, (path) => (inZip ? path : join(source, root, path))));
      }
    } catch (error) {
      reportRefusal(error, source);
    }
  }

  if (json) console.log(jsonText({ reportVersion: 1, plugins } satisfies Report));
  else if (plugins.length > 1)
    console.log(
      `Conforming: ${plugins.filter(({ conforms }) => conforms).length} of ${counted(plugins.length, 'plugin')}.`,
    );
  const fails = plugins.some(({ outcome }) =>
    findingsIn(outcome).some(({ severity }) => severity === 'error' || severity === failOn),
  );
  process.exitCode ??= fails ? EXIT.fault : EXIT.ok;
}

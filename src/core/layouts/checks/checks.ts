// Faults in clients' own files that hurt in any client that reads them.
import type { PluginFacts } from '../../load/load.ts';
import { byteOrderMark } from '../../load/reading/path-rules.ts';
import { Inspection } from '../../load/rules/inspection.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { holdersIn } from '../declarations.ts';
import { faultsOf } from '../drift/unreadable.ts';
import { isRead } from '../hook-forms.ts';
import { Parts } from '../parts.ts';
import { checkCommands } from './hook-commands.ts';
import { checkShape } from './hook-shape.ts';
import { hookSourcesIn } from './hook-sources.ts';
import { checkPaths } from './paths.ts';
import { unquotedRoot } from './rules.ts';
import { stoppingFaults } from './stopping.ts';
import { checkUnfinished } from './unfinished.ts';

// One command can have thousands of words. Later findings are reported once these are fixed.
const MOST_FINDINGS = 1000;

const fileOf = ({ location }: Fact): string => location.target ?? location.path;

/** `told` is what was already found in these files. It throws a `Refusal` if they are over the budget. */
export async function findFaults(plugin: PluginFacts, told: readonly Fact[]): Promise<Fact[]> {
  const { reader } = plugin.context;
  const inspection = new Inspection('package/rest');
  const parts = new Parts(plugin);
  const isPortable = plugin.subject.format === 'portable';
  const { holders: all } = await holdersIn(reader.files);
  const holders = all.filter((holder) => isRead(holder, isPortable));
  const { sources, paths } = await hookSourcesIn(plugin, parts, holders);
  const handlers = sources.flatMap((source) => checkShape(inspection, source));
  await checkCommands(inspection, reader, handlers);
  checkPaths(inspection, reader, holders);
  await checkUnfinished(inspection, parts, all);

  const toldFiles = new Set(told.filter(({ data }) => 'fault' in data).map(fileOf));
  const unreadable = await faultsOf(
    parts,
    paths.map((path) => ({ path, replacement: undefined })),
    ({ severity, rule }) => severity === 'error' || rule === byteOrderMark,
  );
  // A client's result rests on these, so they stay however many there are: at most one for each handler.
  const stopping = new Set<Fact>(stoppingFaults(inspection.found).values());
  return [...unreadable.filter((fact) => !toldFiles.has(fileOf(fact))), ...inspection.found]
    .filter((fact, index) => index < MOST_FINDINGS || stopping.has(fact))
    .map((fact) => (fact.rule === unquotedRoot ? fact : withoutSafeFixes(fact)));
}

/** Such a repair turns on what did not run before, so the author must choose it. */
function withoutSafeFixes(fact: Fact): Fact {
  return { ...fact, fixes: fact.fixes.map((fix) => ({ ...fix, safe: false })) };
}

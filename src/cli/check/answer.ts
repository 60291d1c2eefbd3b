// The formats for people lead with what real clients do, for whatever never claimed the Agent Plugins format.
import { clientsVerdictOf, isAboutFormat, otherFormatInWords } from '../../core/report/other-format.ts';
import { isOfMarketplace } from '../../core/report/places.ts';
import { pluginsToShow } from './run.ts';
import type { CheckedPlugin, Run } from './run.ts';

/** With `--client`, the user asked for that one result, and `--quiet` prints whatever fails. */
export function leadsWithClients({ claim }: CheckedPlugin, { hasChosenClient, quiet }: Run): boolean {
  return claim !== 'format' && !hasChosenClient && !quiet;
}

/** Leaves out the findings that only repeat the lead. The exit code still comes from the whole run. */
export function forPeople(run: Run): Run {
  const isMarketplace = (one: CheckedPlugin): boolean => one.claim === 'marketplace' && leadsWithClients(one, run);
  const markets = pluginsToShow(run).filter(isMarketplace);
  return {
    ...run,
    plugins: run.plugins
      .filter((one) => !isMarketplace(one))
      .map((one) =>
        leadsWithClients(one, run) ? { ...one, findings: one.findings.filter((found) => !isAboutFormat(found)) } : one,
      ),
    marketplaces: run.marketplaces.map((one) => {
      const own = markets.find(({ source, root }) => source === one.source && root === one.root)?.findings ?? [];
      return { ...one, findings: [...own.filter((found) => isOfMarketplace(found.rule, found)), ...one.findings] };
    }),
  };
}

/** A headline and its detail, unless most of the plugins claim the format. */
export function leadOf(run: Run): [headline: string, detail: string] | undefined {
  const shown = pluginsToShow(run);
  if (!shown.some((one) => leadsWithClients(one, run))) return undefined;
  const plugins = shown.filter(({ claim }) => claim !== 'marketplace');
  if (plugins.length === 0) return ['This is a marketplace.', 'It is not a plugin itself.'];
  const others = plugins.filter(({ claim }) => claim === 'other-format').length;
  if (others * 2 <= plugins.length) return undefined;
  const { headline } = clientsVerdictOf(plugins.map(({ report }) => report.counts));
  return [`${headline}.`, otherFormatInWords(others, plugins.length)];
}

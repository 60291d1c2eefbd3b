// What fails a run of `check`.
import { counted, listed } from '../../core/base/text/wording.ts';
import { labelOf, RUN_CLIENTS } from '../../core/clients/profiles.ts';
import type { PluginFormat, Severity } from '../../core/report/types.ts';
import { isWhole } from '../../core/report/verdict.ts';
import { EXIT } from '../exit.ts';
import { unmetInstalls } from './marketplaces.ts';
import { pluginsToShow } from './run.ts';
import type { PlacedFinding, Run } from './run.ts';

export const FAIL_ON = ['error', 'warning', 'none', 'auto'] as const;

export type FailOn = (typeof FAIL_ON)[number];

/** A plugin in a client's own format never conforms, so `auto` leaves it to `--require`, if there is one. */
export function failingSeverities(failOn: FailOn, format: PluginFormat, required: readonly string[]): Severity[] {
  if (failOn === 'none' || (failOn === 'auto' && format === 'client' && required.length > 0)) return [];
  return failOn === 'warning' ? ['error', 'warning'] : ['error'];
}

/** GitHub shows an error as a failure, and code scanning blocks a merge for one. */
export function levelOf({ severity, fails }: PlacedFinding): Severity {
  return severity === 'error' && !fails ? 'warning' : severity;
}

export function exitCodeOf({ plugins, marketplaces, notices }: Run): number {
  if (notices.some(({ kind }) => kind === 'unreadable')) return EXIT.unusable;
  const isFailing =
    notices.some(({ severity }) => severity === 'error') ||
    [...plugins, ...marketplaces].some(({ findings }) => findings.some(({ fails }) => fails));
  return isFailing ? EXIT.fault : EXIT.ok;
}

/** Clients may load all of a plugin that fails the check, so that needs a reason and a way out. */
function formatGateInWords(run: Run): string[] {
  const plugins = pluginsToShow(run);
  if (!plugins.some(({ claim, onlyRequireDecides }) => claim !== 'format' && !onlyRequireDecides)) return [];
  const isMet = (id: string): boolean =>
    plugins.every(
      ({ claim, report }) => claim === 'marketplace' || report.counts.some((one) => one.client === id && isWhole(one)),
    ) && run.marketplaces.every(({ listing, rows }) => unmetInstalls(listing, rows, [id], () => false).length === 0);
  const whole = RUN_CLIENTS.map(({ id }) => id).filter(isMet);
  const require = run.required.length > 0 ? '' : `--require ${whole.join(',') || 'CLIENT'} `;
  return [
    'The check fails for anything that is not a plugin in the Agent Plugins format, even if clients load it.',
    `To ask about clients instead, add \`${require}--fail-on none\`.`,
  ];
}

/** Where errors do not fail the check, the verdicts no longer say whether it passed. */
export function gateInWords(run: Run): string[] {
  const { plugins, required, quiet } = run;
  const exempt = plugins.filter(({ onlyRequireDecides }) => onlyRequireDecides).length;
  if (quiet || exempt === 0) return formatGateInWords(run);
  const clients = listed(required.map((id) => labelOf(id)));
  const which = exempt < plugins.length ? ` for ${counted(exempt, 'plugin')} in a client’s own format` : '';
  const why =
    required.length > 0
      ? `Only \`--require\` (${clients}) decides${which}, and errors and warnings do not.`
      : 'Errors and warnings do not fail it, and no client is required. To require one, add `--require`.';
  return [`The check ${exitCodeOf(run) === EXIT.ok ? 'passes' : 'fails'}. ${why}`, ...formatGateInWords(run)];
}

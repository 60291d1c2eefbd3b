import { counted, formatCount, listed } from '../base/text/wording.ts';
import { DECLARED_ON, findClient, FULL_CLIENT } from '../clients/profiles.ts';
import { COMPONENT_TYPES } from '../spec/components.ts';
import { CURRENT_VERSION } from '../spec/identifiers.ts';
import { componentsIn, findingsIn, flatten, isType, isUnchecked } from './outcomes.ts';
import type { Outcome, PluginReport } from './types.ts';

export interface Verdict {
  /** `partial`: the plugin loads, and something in it fails. */
  kind: 'loads' | 'partial' | 'rejected' | 'unchecked';
  /** What loads. */
  headline: string;
  /** Whether it conforms, which is another question. */
  detail: string;
  loaded: number;
  total: number;
}

const SYMLINKS_UNSEEN = 'Symlinks cannot be seen in a dropped folder: if it has any, open a zip of it instead.';

export function verdictOf(report: PluginReport): Verdict {
  const { outcome } = report;
  const components = componentsIn(outcome);
  const total = components.length;
  const loaded = components.filter(({ status }) => status === 'loaded').length;
  const detail = [
    conformance(report),
    lacking(report, components),
    leniency(components, loaded),
    report.linksUnseen && SYMLINKS_UNSEEN,
  ]
    .filter(Boolean)
    .join(' ');
  const counts = { detail, loaded, total };
  if (isUnchecked(outcome)) return { kind: 'unchecked', headline: 'The plugin could not be checked', ...counts };
  if (outcome.status === 'failed')
    return { kind: 'rejected', headline: 'The plugin is rejected, so nothing loads', ...counts };

  if (outcome.status === 'ignored')
    return { kind: 'rejected', headline: 'This client rejects the plugin, so nothing loads', ...counts };

  const failures = flatten(outcome).filter(({ status }) => status === 'failed');
  if (failures.length > 0 && failures.every(isUnchecked)) {
    return { kind: 'unchecked', headline: 'The plugin loads, but part of it could not be checked', ...counts };
  }
  // A type that fails before it lists any entry would otherwise go unmentioned.
  const lostTypes = failures.filter(isType).filter((type) => componentsIn(type).length === 0);
  const lost = [
    ...(loaded < total
      ? [
          loaded === 0
            ? total === 1
              ? 'its one component'
              : `any of its ${counted(total, 'component')}`
            : `${formatCount(total - loaded)} of its ${counted(total, 'component')}`,
        ]
      : []),
    ...lostTypes.map(({ kind }) => `its ${COMPONENT_TYPES[kind].plural}`),
  ];
  const whole =
    total === 0
      ? 'but has no skills or servers'
      : total === 1
        ? 'with its one component'
        : total === 2
          ? 'with both of its components'
          : `with all ${formatCount(total)} of its components`;
  return {
    kind: failures.length > 0 ? 'partial' : 'loads',
    headline: `The plugin loads, ${lost.length > 0 ? `without ${listed(lost)}` : whole}`,
    ...counts,
  };
}

export function versionName({ specVersion, draft }: PluginReport): string {
  return draft ? `the ${specVersion} draft` : (specVersion ?? CURRENT_VERSION);
}

function lacking({ client, outcome }: PluginReport, components: readonly Outcome[]): string {
  const count = outcome.status === 'loaded' ? components.filter(({ status }) => status === 'ignored').length : 0;
  const profile = findClient(client);
  return count === 0
    ? ''
    : `${profile?.setup ? profile.label : 'This client'} ignores ${counted(count, 'component')}, which is no error.`;
}

function conformance(report: PluginReport): string {
  const { outcome, conforms } = report;
  const version = versionName(report);
  const findings = findingsIn(outcome);
  const warnings = findings.filter(({ severity }) => severity === 'warning').length;
  if (conforms) return `It conforms to ${version}${warnings > 0 ? `, with ${counted(warnings, 'warning')}` : ''}.`;
  const isKnown = findings.some(({ severity, limit }) => severity === 'error' && !limit);
  return isKnown ? `It does not conform to ${version}.` : `Whether it conforms to ${version} could not be checked.`;
}

function leniency(components: readonly Outcome[], loaded: number): string {
  const spared = components.filter(({ status, loadsIn }) => status === 'failed' && loadsIn?.includes('lenient')).length;
  if (spared === 0) return '';
  const count = formatCount(loaded + spared);
  if (loaded + spared < components.length)
    return `A lenient client would load ${count} of ${formatCount(components.length)}.`;
  return `A lenient client would load ${components.length === 1 ? 'it' : components.length === 2 ? 'both' : `all ${count}`}.`;
}

/** A sentence for each setting that is not the default, for a report that is read away from the controls. */
export function settingsInWords(report: PluginReport): string[] {
  const client = findClient(report.client);
  return [
    ...(report.draft ? [`This is a preview of ${versionName(report)}, at revision ${report.draft}.`] : []),
    ...(client && client !== FULL_CLIENT
      ? [`Client: ${client.label}${client.setup ? `, by what it declared on ${DECLARED_ON}` : ''}.`]
      : []),
    ...(report.reading === 'spec' ? [] : [`Reading of skills: ${report.reading}.`]),
  ];
}

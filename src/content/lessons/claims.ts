// What lessons ask of a report, in their predictions and their tasks.

import { findingsIn, flatten } from '../../core/report/outcomes.ts';
import type { Kind, Launch, Outcome, PluginReport, Status } from '../../core/report/types.ts';
import type { Claim } from './lesson.ts';

function outcomeOf({ outcome }: PluginReport, id: string): Outcome | undefined {
  return flatten(outcome).find((candidate) => candidate.id === id);
}

export function is(report: PluginReport, id: string, status: Status): boolean {
  return outcomeOf(report, id)?.status === status;
}

export function loaded({ outcome }: PluginReport, kind: Kind): Outcome[] {
  return flatten(outcome).filter((candidate) => candidate.kind === kind && candidate.status === 'loaded');
}

export function launches(report: PluginReport): Launch[] {
  return loaded(report, 'server').flatMap((server) =>
    server.kind === 'server' && server.launch ? [server.launch] : [],
  );
}

export function processes(report: PluginReport): Extract<Launch, { transport: 'stdio' }>[] {
  return launches(report).filter((launch) => launch.transport === 'stdio');
}

/** Exactly these entries of the kind load. */
export function only(kind: Kind, text: string, ...names: string[]): Claim {
  return {
    text,
    holds: (report) =>
      loaded(report, kind)
        .map(({ name }) => name)
        .toSorted()
        .join() === names.toSorted().join(),
  };
}

export function atLeast(count: number, kind: Kind, text: string): Claim {
  return { text, holds: (report) => loaded(report, kind).length >= count };
}

export const CONFORMS: Claim = { text: 'The plugin conforms', holds: ({ conforms }) => conforms };

export const NO_WARNINGS: Claim = {
  text: 'It conforms, with no warning',
  holds: ({ outcome }) => findingsIn(outcome).every(({ severity }) => severity === 'note'),
};

export const REJECTED: Claim = { text: 'It rejects the plugin', holds: (report) => is(report, 'plugin', 'failed') };

export const SKILL_LOADS = atLeast(1, 'skill', 'The skill loads');

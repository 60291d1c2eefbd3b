// What each client does with the fixtures. The tests hold these answers to the records of real runs.
import type { Fixture } from '../../../content/clients/fixture.ts';
import { treeOf } from '../../../core/base/files/memory.ts';
import { isModelled } from '../../../core/clients/profile.ts';
import { FULL_CLIENT, NAMED_CLIENTS } from '../../../core/clients/profiles.ts';
import type { Matrix } from '../../../core/report/matrix.ts';
import { runJob } from '../../../worker/client.ts';
import { snapshotOf } from '../../session/revision.ts';

export const REFERENCE_CLIENTS = [FULL_CLIENT, ...NAMED_CLIENTS.filter(isModelled)].map(({ id }) => id);

export function matricesOf(fixtures: readonly Fixture[], signal: AbortSignal): Promise<Matrix[]> {
  const sent = fixtures.map(({ files, isRepository }) => ({ snapshot: snapshotOf(treeOf(files)), isRepository }));
  return runJob((jobs) => jobs.matrices(sent, REFERENCE_CLIENTS), signal);
}

import type { Fixture } from '../../content/clients/fixture.ts';
import { FIXTURES } from '../../content/clients/fixtures/index.ts';
import type { Matrix } from '../../core/report/matrix.ts';
import { matricesOf } from '../../state/features/report/client-reference.ts';
import type { Work } from '../../state/shell/feedback.ts';
import { useWork } from '../controls/work.ts';
import type { WorkState } from '../controls/work.ts';

// Kept, so that Back can restore the scroll position of a long table.
const known = new Map<Fixture, Matrix | undefined>();

const TYPING_PAUSE_MS = 100;

async function workOut({ signal }: Work, ids: string): Promise<void> {
  const wanted = new Set(ids.split('\n'));
  const fixtures = FIXTURES.filter(({ id }) => wanted.has(id));
  const matrices = fixtures.length > 0 ? await matricesOf(fixtures, signal) : [];
  for (const [index, fixture] of fixtures.entries()) known.set(fixture, matrices[index]);
}

/** Works out the fixtures that are not known yet. Until then, the map lacks them. */
export function useMatrices(fixtures: readonly Fixture[]): [ReadonlyMap<Fixture, Matrix | undefined>, WorkState<void>] {
  const missing = fixtures.flatMap((fixture) => (known.has(fixture) ? [] : fixture.id));
  return [known, useWork(missing.join('\n'), workOut, TYPING_PAUSE_MS)];
}

// What the guide lists for each section. Each is worked out once in a tab, and again only after a failure.
import type { Example } from '../../../content/examples/example.ts';
import { EXAMPLES } from '../../../content/examples/index.ts';
import { casesOf, sightingsOf } from '../../../content/guide/differences.ts';
import type { Sighting } from '../../../content/guide/differences.ts';
import { chaptersOf } from '../../../content/rules/reference.ts';
import type { PluginReport } from '../../../core/report/types.ts';
import { matricesOf } from './client-reference.ts';
import { reportsOn, ruleCatalogue } from './reference.ts';

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () =>
    (made ??= make().catch((error: unknown) => {
      made = undefined;
      throw error;
    }));
}

export const loadChapters = once(async () => chaptersOf(await ruleCatalogue()));

export const loadExamples = once(async (): Promise<(Example & { report: PluginReport })[]> => {
  const reports = await reportsOn(EXAMPLES);
  return EXAMPLES.flatMap((example, index) => (reports[index] ? { ...example, report: reports[index] } : []));
});

export const loadSightings = once(async (): Promise<Sighting[]> => {
  const cases = casesOf(await loadChapters());
  const matrices = await matricesOf(
    cases.map(({ fixture }) => fixture),
    new AbortController().signal,
  );
  return sightingsOf(
    cases.flatMap(({ fixture, rule }, index) =>
      matrices[index] ? { fixture: fixture.id, rule, matrix: matrices[index] } : [],
    ),
  );
});

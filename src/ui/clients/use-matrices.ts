import { useEffect, useState } from 'react';
import type { Fixture } from '../../content/clients/fixture.ts';
import type { Matrix } from '../../core/report/matrix.ts';
import { matricesOf } from '../../state/features/report/client-reference.ts';
import { messageOf } from '../../state/shell/feedback.ts';

// Cached, so that Back can restore the scroll position of a long table.
const known = new WeakMap<readonly Fixture[], Matrix[]>();

/** Returns a status message until the matrices are ready. The list must be the same object in each render. */
export function useMatrices(fixtures: readonly Fixture[]): Matrix[] | string {
  const [answer, setAnswer] = useState(known.get(fixtures) ?? 'Working out each client’s result…');
  useEffect(() => {
    if (known.has(fixtures)) return undefined;
    const stop = new AbortController();
    matricesOf(fixtures, stop.signal).then(
      (matrices) => {
        known.set(fixtures, matrices);
        setAnswer(matrices);
      },
      (error: unknown) => stop.signal.aborted || setAnswer(messageOf(error)),
    );
    return () => stop.abort();
  }, [fixtures]);
  return answer;
}

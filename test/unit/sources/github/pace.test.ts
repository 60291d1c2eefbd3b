import { setMaxListeners } from 'node:events';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Unavailable } from '../../../../src/core/base/limits.ts';
import { fetcherFor } from '../../../../src/sources/github/fetcher.ts';
import { keyOf } from '../../../../src/sources/github/keys.ts';
import { FILES_AT_ONCE } from '../../../../src/sources/github/pace.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** `hidden` has no CORS header, so `fetch` rejects. */
type Answer = number | 'hidden' | ResponseInit;

/** Fetches that many files, each in 100 ms. Gives when each request was sent, and each file's text or error. */
async function fetchAll(count: number, answer: (nth: number) => Answer, isInView = true) {
  const sent: number[] = [];
  const waits: boolean[] = [];
  vi.stubGlobal('fetch', async () => {
    const given = answer(sent.push(Date.now()));
    await new Promise((resolve) => setTimeout(resolve, 100));
    if (given === 'hidden') throw new TypeError('Failed to fetch');
    return new Response('ok', typeof given === 'number' ? { status: given } : given);
  });
  const { signal } = new AbortController();
  setMaxListeners(0, signal);
  const supply = fetcherFor(
    { get: async () => undefined, put: async () => {} },
    signal,
    isInView ? (_done, _total, isRefused) => void waits.push(isRefused) : undefined,
  );
  const results = Promise.all(
    Array.from({ length: count }, (_, index) =>
      supply({ key: keyOf({ owner: 'a', repository: 'b', commit: 'c', blob: `${index}`, path: 'f' }), size: 2 }).then(
        (bytes) => new TextDecoder().decode(bytes),
        (error: unknown) => error,
      ),
    ),
  );
  await vi.runAllTimersAsync();
  const at = (ms: number) => sent.filter((one) => one === ms).length;
  return { sent, at, waits, results: await results };
}

test.each([403, 429, 'hidden'] as const)('after %s it pauses, halves the pace and goes on', async (refusal) => {
  const { sent, at, waits, results } = await fetchAll(100, () => (Date.now() === 100 ? refusal : 200));
  expect(new Set(results)).toEqual(new Set(['ok']));
  expect([at(0), at(100), at(200), at(1200)]).toEqual([FILES_AT_ONCE, FILES_AT_ONCE, 0, FILES_AT_ONCE / 2]);
  expect(sent).toHaveLength(100 + FILES_AT_ONCE);
  expect([waits.includes(true), waits.at(-1)]).toEqual([true, false]);
});

test('work in view outlasts a refusal of a minute, and other work does not', async () => {
  const answer = () => (Date.now() < 60_000 ? 429 : 200);
  expect((await fetchAll(1, answer, false)).results).toEqual([expect.any(Unavailable)]);
  vi.setSystemTime(0);
  expect((await fetchAll(1, answer)).results).toEqual(['ok']);
});

test.each([
  [403, /too many requests from your network\. Try again in a minute/],
  ['hidden', /most likely had too many requests.*in a minute/],
] as const)('when %s lasts, it names the limit and stops asking', async (refusal, says) => {
  const { sent, results } = await fetchAll(600, () => refusal);
  for (const result of results) expect(String(result)).toMatch(says);
  expect(sent.length).toBeLessThan(2 * FILES_AT_ONCE);
});

test('it waits as long as GitHub asks, or says how long that is', async () => {
  const after = (seconds: number) => (nth: number) =>
    nth === 1 ? { status: 429, headers: { 'retry-after': `${seconds}` } } : 200;
  expect((await fetchAll(1, after(30))).sent).toEqual([0, 30_100]);
  expect(String((await fetchAll(1, after(600))).results)).toContain('in 10 minutes');
});

test('a browser that is offline is told so at once', async () => {
  vi.stubGlobal('navigator', { onLine: false });
  const { sent, results } = await fetchAll(1, () => 'hidden');
  expect([sent, String(results)]).toEqual([[0], expect.stringContaining('Check your network')]);
});

test('whatever GitHub answers, each file arrives or is unavailable', async () => {
  const answers = fc.array(fc.constantFrom<Answer>(200, 403, 404, 429, 500, 'hidden'), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(fc.nat(40), answers, async (count, cycle) => {
      const { results } = await fetchAll(count, (nth) => cycle[nth % cycle.length] ?? 200);
      expect(results.filter((one) => one !== 'ok' && !(one instanceof Unavailable))).toEqual([]);
    }),
  );
});

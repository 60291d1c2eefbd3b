import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterSave, mergeHeads, syncStatusOf } from '../../../../src/state/persistence/merge.ts';
import type { Seen } from '../../../../src/state/persistence/merge.ts';
import { usualRunsTimes } from '../../../support/runs.ts';
// For the seed, and the number of runs.
import { sessionOf, Tab } from '../../../support/tabs.ts';

const actions = (...kinds: string[]) =>
  fc.array(fc.record({ tab: fc.nat(2), kind: fc.constantFrom(...kinds) }), { maxLength: 24, size: 'max' });

test('merging heads loses no edit of any tab, and makes no copy while tabs take turns', () => {
  interface Head {
    writer: string;
    seen: Seen;
    savedAt: number;
    edits: number[];
  }
  fc.assert(
    fc.property(actions('edit', 'merge', 'catch up'), fc.boolean(), (all, takeTurns) => {
      const tabs: Head[] = ['a', 'b', 'c'].map((writer) => ({ writer, seen: {}, savedAt: 0, edits: [] }));
      let heads: Head[] = [];
      const copies: Head[] = [];
      const made: number[] = [];
      for (const [time, { tab, kind }] of all.entries()) {
        if (kind !== 'edit' || takeTurns) {
          const { kept, forks } = mergeHeads(heads);
          heads = kept ? [kept] : [];
          copies.push(...forks);
          if (kept && (kind === 'catch up' || takeTurns) && syncStatusOf(tabs[tab], kept) === 'behind')
            tabs[tab] = { ...tabs[tab], seen: kept.seen, edits: kept.edits };
        }
        if (kind !== 'edit') continue;
        made.push(time);
        tabs[tab] = { ...tabs[tab], seen: afterSave(tabs[tab]), savedAt: time, edits: [...tabs[tab].edits, time] };
        heads = [...heads.filter(({ writer }) => writer !== tabs[tab].writer), tabs[tab]];
      }
      const { kept, forks } = mergeHeads(heads);
      const surviving = [...(kept ? [kept] : []), ...forks, ...copies];
      expect(new Set(surviving.flatMap(({ edits }) => edits))).toEqual(new Set(made));
      expect(takeTurns ? [...forks, ...copies] : []).toEqual([]);
    }),
    usualRunsTimes(10),
  );
});

test('with the real saver, no edit of any tab is lost, however saves, syncs and reloads overlap', () =>
  fc.assert(
    fc.asyncProperty(actions('edit', 'edit', 'sync', 'wait', 'reload'), async (all) => {
      const first = await Tab.with(sessionOf({ start: '' }));
      const tabs = [first, await first.another(), await first.another()];
      const made = ['start'];
      const running: Promise<unknown>[] = [];
      for (const [time, { tab, kind }] of all.entries()) {
        if (kind === 'edit') running.push(tabs[tab].type(made[made.push(`file-${time}`) - 1], ''));
        else if (kind === 'sync') running.push(tabs[tab].stored.tidy());
        else if (kind === 'reload') tabs[tab] = await tabs[tab].another();
        else await new Promise(setImmediate);
      }
      await Promise.all(running);
      const found = new Set<string>();
      // Opening a workspace can make a copy of it.
      const ids = new Set(['w']);
      for (const id of ids) {
        for (const path of Object.keys(await (await first.another(id)).texts())) found.add(path);
        for (const listed of await first.list()) ids.add(listed.id);
      }
      expect(found).toEqual(new Set(made));
    }),
  ));

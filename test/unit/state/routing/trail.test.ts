import { expect, test } from 'vitest';
import { trailAfter } from '../../../../src/state/routing/trail.ts';
import type { Trail } from '../../../../src/state/routing/trail.ts';

/** A stop is an address, and after a space the workspace there if that is one that was opened before. */
function after(...stops: string[]) {
  const { home, detour } = stops.reduce<Trail>((trail, stop) => {
    const [hash = '', id = hash] = stop.split(' ');
    const origin = /^(#example|#rule|#fixture|$)/.test(id)
      ? { kind: 'example' as const, id }
      : { kind: 'new' as const };
    return trailAfter(trail, hash, { id, name: id, origin });
  }, {});
  return [home?.hash, detour?.hash];
}

const [OWN, RULE] = ['#workspace/own', '#rule/a/b/failing'];

test.each<[stops: string[], home: string, detour?: string]>([
  [[OWN, RULE], OWN, RULE],
  [[OWN, RULE, '#fixture/a', '#example/a'], OWN, '#example/a'],
  [[OWN, RULE, `#workspace/edited ${RULE}`], OWN, '#workspace/edited'],
  [[OWN, RULE, OWN], OWN],
  [[OWN, RULE, '#workspace/other'], '#workspace/other'],
  [[OWN, '#lesson/names', RULE], '#lesson/names', RULE],
  [['', RULE], '', RULE],
  [['', '#example/a', RULE], '#example/a', RULE],
  [[RULE], RULE],
  [['#example/a'], '#example/a'],
])('after %j, a page leads back to %j', (stops, home, detour) => expect(after(...stops)).toEqual([home, detour]));

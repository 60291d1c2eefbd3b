// Which plugin a page leads back to. An example that was opened to see a point is a detour, and is not that plugin.
import * as v from 'valibot';
import type { Workspace } from '../session/session.ts';
import { parseRoute } from './route.ts';

const stopSchema = v.object({ id: v.string(), hash: v.string(), name: v.string(), isExample: v.boolean() });
export const trailSchema = v.object({ home: v.optional(stopSchema), detour: v.optional(stopSchema) });

export type Trail = v.InferOutput<typeof trailSchema>;

/** `hash` is the address of the workspace that is now open. */
export function trailAfter(
  { home, detour }: Trail,
  hash: string,
  { id, name, origin }: Pick<Workspace, 'id' | 'name' | 'origin'>,
): Trail {
  const stop = { id, hash, name, isExample: origin.kind === 'example' };
  const { kind } = parseRoute(hash);
  // An edit gives an example a new address, and leaves it a detour.
  const isDetour =
    id === detour?.id || kind === 'rule-example' || kind === 'fixture' || (kind === 'example' && !home?.isExample);
  return home && isDetour && hash !== home.hash ? { home, detour: stop } : { home: stop };
}

// What saved workspaces and links have in common, for checking them as they are read.
import * as v from 'valibot';
import { LIMITS } from '../core/base/limits.ts';
import { CLIENTS } from '../core/clients/profiles.ts';
import { READINGS } from '../core/clients/readings.ts';

export const pathSchema = v.pipe(
  v.string(),
  v.check((path) => {
    const names = path.split('/', LIMITS.pathDepth + 1);
    return (
      names.length <= LIMITS.pathDepth &&
      names.every((name) => name !== '' && name !== '.' && name !== '..' && !name.includes('\0'))
    );
  }),
);

export const optionsSchema = v.object({
  client: v.optional(v.picklist(CLIENTS.map(({ id }): string => id))),
  reading: v.optional(v.picklist(READINGS)),
  draft: v.optional(v.boolean()),
  entry: v.optional(v.string()),
});

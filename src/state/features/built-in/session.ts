import type { Example } from '../../../content/examples/example.ts';
import { pluginsIn } from '../../../core/layouts/roots.ts';
import type { Destination } from '../../routing/router.ts';
import { revisionOfFiles } from '../../session/revision.ts';
import { newSession } from '../../session/session.ts';

export function builtIn(
  address: string,
  example: Omit<Example, 'title' | 'shows' | 'verdict'>,
  isRepository = false,
): Destination {
  const { id, files, earlier, open, options = {} } = example;
  const whole = revisionOfFiles(files);
  const revision = isRepository
    ? { ...whole, source: { name: id, plugin: id, plugins: pluginsIn(whole.root).size } }
    : whole;
  const original = earlier ? revisionOfFiles(earlier) : revision;
  const origin = { kind: 'example', id, opens: { address, options } } as const;
  const session = newSession({ name: id, origin, original }, revision, options);
  return { session, place: open === undefined ? undefined : { path: open } };
}

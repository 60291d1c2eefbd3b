// The plugins that show a rule, and those that clients are run on.
import { Refusal } from '../../../core/base/limits.ts';
import { asCode } from '../../../core/base/text/wording.ts';
import type { Destination } from '../../routing/router.ts';
import { hasOverview } from '../../session/revision.ts';
import { builtIn } from './session.ts';

export async function ruleDestination(id: string, side: 'failing' | 'passing'): Promise<Destination> {
  const { EXPLANATIONS } = await import('../../../content/rules/index.ts');
  const explanation = Object.entries(EXPLANATIONS).find(([rule]) => rule === id)?.[1];
  if (!explanation) throw new Refusal(`There is no rule named ${asCode(id)}.`);
  const files = explanation[side];
  const destination = builtIn(`#rule/${id}/${side}`, {
    id: `${id} (${side})`,
    files,
    options: explanation.options,
    open: Object.keys(files).find((path) => path !== 'plugin.json'),
  });
  return { ...destination, showsBoxes: true };
}

export async function fixtureDestination(id: string): Promise<Destination> {
  const { FIXTURES } = await import('../../../content/clients/fixtures/index.ts');
  const fixture = FIXTURES.find((candidate) => candidate.id === id);
  if (!fixture) throw new Refusal(`There is no test plugin named ${asCode(id)}.`);
  const destination = builtIn(`#fixture/${id}`, { id, files: fixture.files }, fixture.isRepository);
  return { ...destination, isOverview: hasOverview(destination.session.revision) };
}

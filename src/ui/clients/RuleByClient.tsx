import type { ReactNode } from 'react';
import { RULE_FIXTURES, ruleFixtureId, WITNESS } from '../../content/clients/fixtures/rules.ts';
import { WorkStatus } from '../controls/WorkStatus.tsx';
import { ExampleTable } from './ExampleTable.tsx';
import { useMatrices } from './use-matrices.ts';
import controls from '../controls/controls.module.css';

/** For a rule's page. */
export function RuleByClient({ rule }: { rule: string }): ReactNode {
  const id = ruleFixtureId(rule, 'failing');
  const fixtures = RULE_FIXTURES.filter((fixture) => fixture.id === id);
  const [matrices, work] = useMatrices(fixtures);
  if (!fixtures[0]) return null;
  const matrix = matrices.get(fixtures[0]);
  return (
    <section aria-label="What each client did">
      <h3>
        What each client did
        <a className={controls.link} href={`#clients/${id}`}>
          All rules, by client
        </a>
      </h3>
      <div className={controls.stack}>
        {matrix ? <ExampleTable matrix={matrix} /> : <WorkStatus work={work} subject="each client’s result" />}
        {matrix?.rows.some(({ names }) => names.includes(WITNESS)) && (
          <p className={controls.dim}>
            <code>{WITNESS}</code> is valid. We add it to the example to show whether the client still loads the other
            parts of the plugin.
          </p>
        )}
      </div>
    </section>
  );
}

import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { RULE_FIXTURES, ruleFixtureId, WITNESS } from '../../content/clients/fixtures/rules.ts';
import { ExampleTable } from './ExampleTable.tsx';
import { useMatrices } from './use-matrices.ts';
import controls from '../controls/controls.module.css';

/** For a rule's page. */
export function RuleByClient({ rule }: { rule: string }): ReactNode {
  const id = ruleFixtureId(rule, 'failing');
  const fixtures = useMemo(() => RULE_FIXTURES.filter((fixture) => fixture.id === id), [id]);
  const answer = useMatrices(fixtures);
  if (fixtures.length === 0) return null;
  const [matrix] = typeof answer === 'string' ? [] : answer;
  return (
    <section aria-label="What each client did">
      <h3>
        What each client did
        <a className={controls.link} href={`#clients/${id}`}>
          All rules, by client
        </a>
      </h3>
      <div className={controls.stack}>
        {matrix ? (
          <ExampleTable matrix={matrix} />
        ) : (
          <p className={controls.dim}>{typeof answer === 'string' && answer}</p>
        )}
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

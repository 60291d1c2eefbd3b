import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { EFFECTS } from '../../content/rules/explanation.ts';
import { actorOf, excerptsOf } from '../../content/rules/reference.ts';
import type { RuleEntry } from '../../content/rules/reference.ts';
import { SECTIONS } from '../../core/spec/sections.ts';
import { RuleByClient } from '../clients/RuleByClient.tsx';
import { buttonClass } from '../controls/Button.tsx';
import { Message } from '../controls/Message.tsx';
import { usePageTitle } from '../controls/page-title.ts';
import { SectionLink } from '../controls/SectionLink.tsx';
import { Prose } from '../guide/Prose.tsx';
import { KindPill } from './RuleList.tsx';
import controls from '../controls/controls.module.css';
import styles from './pages.module.css';

export function RulePage({ rule }: { rule: RuleEntry }): ReactNode {
  usePageTitle(rule.heading);
  const parts = {
    'What it means': rule.means,
    [actorOf(rule)]: `In the example below: ${EFFECTS[rule.effect].replace(/^./, (letter) => letter.toLowerCase())}`,
    Why: rule.why,
    ...(rule.dispute !== undefined && { 'What is disputed': rule.dispute }),
  };
  return (
    <article className={styles.reference}>
      <h2>
        <Message text={rule.heading} />
      </h2>
      <div className={controls.row}>
        <KindPill rule={rule} />
        <code className={controls.dim}>{rule.id}</code>
        {rule.kind !== 'limit' && <SectionLink section={SECTIONS[rule.section]} />}
        <a className={controls.link} href="#rules">
          All rules
        </a>
      </div>
      <dl className={styles.parts}>
        {Object.entries(parts).map(([term, text]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>
              <Prose text={text} />
            </dd>
          </div>
        ))}
      </dl>
      <div className={styles.samples}>
        {(['failing', 'passing'] as const).map((side) => (
          <div key={side} className={styles.sample} data-side={side}>
            <div>
              <h3>{side === 'failing' ? 'With this finding' : 'Without it'}</h3>
              <a className={buttonClass('plain', true)} href={`#rule/${rule.id}/${side}`}>
                Open the {side} example <ArrowRight aria-hidden />
              </a>
            </div>
            {excerptsOf(rule, side).map(({ path, text }) => (
              <pre key={path}>
                <b>{path}</b>
                {text}
              </pre>
            ))}
          </div>
        ))}
      </div>
      <RuleByClient rule={rule.id} />
    </article>
  );
}

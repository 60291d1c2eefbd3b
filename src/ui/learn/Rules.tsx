import { use } from 'react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { chaptersOf } from '../../content/rules/reference.ts';
import { searchTextOf } from '../../content/rules/search.ts';
import { asCode } from '../../core/base/text/wording.ts';
import { ruleCatalogue } from '../../state/features/report/reference.ts';
import { Message } from '../controls/Message.tsx';
import { matches, SearchField } from '../controls/SearchField.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';
import { RuleList } from './RuleList.tsx';
import { RulePage } from './RulePage.tsx';
import styles from './pages.module.css';

const loading = ruleCatalogue().then(chaptersOf);

/** It outlasts the page, so that Back finds the list as it was. */
const useQuery = create(() => '');

export function Rules({ id }: { id: string | undefined }): ReactNode {
  const chapters = use(loading);
  const query = useQuery();
  const open = chapters.flatMap(({ rules }) => rules).find((rule) => rule.id === id);
  if (open) return <RulePage key={open.id} rule={open} />;

  const found = chapters
    .map((chapter) => ({ ...chapter, rules: chapter.rules.filter((rule) => matches(query, searchTextOf(rule))) }))
    .filter(({ rules }) => rules.length > 0);
  return (
    <div className={styles.reference}>
      <h2>Rules</h2>
      <p className={styles.lead} role={id === undefined ? undefined : 'alert'}>
        <Message
          text={
            id === undefined
              ? 'These are all the rules that the playground checks. An error means that the plugin does not conform to the specification. A warning is a likely mistake, and a note is advice. A limit means that this tool could not check a file.'
              : `There is no rule named ${asCode(id)}. All rules are listed below.`
          }
        />{' '}
        To learn what each section requires, see the <a href="#spec">guide to the specification</a>.
      </p>
      <SearchField label="Search the rules" value={query} onChange={(text) => useQuery.setState(text)} />
      {found.length === 0 && <p className={styles.lead}>No rule matches.</p>}
      {found.map(({ title, section, rules }) => (
        <section key={title} aria-label={title}>
          <h3>
            {title} {section && <SectionLink section={section} />}
          </h3>
          <RuleList rules={rules} />
        </section>
      ))}
    </div>
  );
}

// The guide, the rules and the table of clients, under one search.
import { Suspense, use } from 'react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { fixtureChapters } from '../../content/clients/chapters.ts';
import { BOOKS, searchTextOfGuide } from '../../content/guide/index.ts';
import { searchTextOf } from '../../content/rules/search.ts';
import { asCode, formatCount } from '../../core/base/text/wording.ts';
import { isSectionId } from '../../core/spec/sections.ts';
import { loadChapters } from '../../state/features/report/guide-reference.ts';
import type { PageRoute } from '../../state/routing/route.ts';
import { Message } from '../controls/Message.tsx';
import { matches, SearchField } from '../controls/SearchField.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';
import { Prose } from '../guide/Prose.tsx';
import { SectionPage } from '../guide/SectionGuide.tsx';
import { SectionList } from '../guide/SectionList.tsx';
import { RuleList } from '../learn/RuleList.tsx';
import { RulePage } from '../learn/RulePage.tsx';
import { ClientTables } from './ClientTables.tsx';
import pages from '../learn/pages.module.css';
import styles from './reference.module.css';

const PARTS = {
  spec: {
    label: 'Guide',
    noun: 'section',
    lead: 'An Agent Plugin is a folder of skills (instructions for an AI agent) and MCP servers (its tools). The program that loads one is a client. Here is the specification in our own words. If it differs from the official text, the official text is right.',
  },
  rules: {
    label: 'Rules',
    noun: 'rule',
    lead: 'All that the playground checks. An error means that the plugin does not conform to the specification. A warning is a likely mistake, and a note is advice. A limit means that this tool could not check a file.',
  },
  clients: {
    label: 'Clients',
    noun: 'row',
    lead: 'Each row is a small plugin or repository that breaks one rule, or shows something unusual that one client does. Select a cell to see why. “Ran” means that we ran that version of the client’s command-line program on Linux.',
  },
};
type Part = keyof typeof PARTS;
const ORDER: Part[] = ['spec', 'rules', 'clients'];

const loading = loadChapters().then((rules) => ({ rules, tables: fixtureChapters(rules) }));

/** It outlasts the page, so that Back finds the list as it was. */
const useQuery = create(() => '');

export function Reference({ page, id }: Omit<PageRoute, 'kind'>): ReactNode {
  const query = useQuery();
  const part = page === 'rules' || page === 'clients' ? page : 'spec';
  if (part === 'spec' && isSectionId(id)) return <SectionPage id={id} />;
  const chapters = part === 'rules' && id !== undefined ? use(loading).rules : [];
  const rule = chapters.flatMap(({ rules }) => rules).find((one) => one.id === id);
  if (rule) return <RulePage key={rule.id} rule={rule} />;
  return (
    <div data-guide={part === 'spec' ? 'page' : undefined}>
      <h2>Reference</h2>
      <div className={styles.bar}>
        <nav aria-label="Parts of the reference">
          {ORDER.map((one) => (
            <a key={one} href={`#${one}`} aria-current={one === part ? 'page' : undefined}>
              {PARTS[one].label}
            </a>
          ))}
        </nav>
        <SearchField label="Search the reference" value={query} onChange={(text) => useQuery.setState(text)} />
      </div>
      <Suspense>
        <Contents part={part} id={id} query={query.trim()} />
      </Suspense>
    </div>
  );
}

/** One part, or what a search finds in all three, with that part first. */
function Contents({ part, id, query }: { part: Part; id: string | undefined; query: string }): ReactNode {
  // The guide alone need not wait for the worker.
  const { rules, tables } = part === 'spec' && query === '' ? { rules: [], tables: [] } : use(loading);
  const linked = part === 'clients' ? id : undefined;
  const books = narrowed(BOOKS, ({ sections }) => sections.filter((one) => matches(query, searchTextOfGuide(one))));
  const chapters = narrowed(rules, (chapter) => chapter.rules.filter((rule) => matches(query, searchTextOf(rule))));
  const rows = narrowed(tables, (table) =>
    table.rows.filter(({ fixture, keywords }) => fixture.id === linked || matches(query, keywords)),
  );
  const isUnknown = id !== undefined && !rows.some(({ found }) => found.some(({ fixture }) => fixture.id === linked));
  const counts = { spec: countOf(books), rules: countOf(chapters), clients: countOf(rows) };
  const lists: Record<Part, ReactNode> = {
    spec: books.map(({ title, about, found }) => (
      <section key={title} aria-label={title}>
        <h3>{title}</h3>
        {query === '' && (
          <p className={pages.lead}>
            <Prose text={about} />
          </p>
        )}
        <SectionList ids={found} />
      </section>
    )),
    rules: chapters.map(({ title, section, found }) => (
      <section key={title} aria-label={title}>
        <h3>
          {title} {section && <SectionLink section={section} />}
        </h3>
        <RuleList rules={found} />
      </section>
    )),
    clients: <ClientTables tables={rows} linked={linked} />,
  };
  const shown = [part, ...ORDER.filter((one) => one !== part)].filter((one) => counts[one] > 0);
  return (
    <>
      {isUnknown && (
        <p className={pages.lead} role="alert">
          <Message text={`There is no ${PARTS[part].noun} named ${asCode(id)}.`} />
        </p>
      )}
      <p className={pages.lead} role={query === '' ? undefined : 'status'}>
        {query === ''
          ? PARTS[part].lead
          : shown.length === 0
            ? 'Nothing in the guide, the rules or the table of clients matches.'
            : `Found ${shown.map((one) => `${formatCount(counts[one])} in ${PARTS[one].label}`).join(', ')}.`}
      </p>
      {query === ''
        ? lists[part]
        : shown.map((one) => (
            <section key={one} className={styles.found} aria-label={`Found in ${PARTS[one].label}`}>
              <h2>{PARTS[one].label}</h2>
              {lists[one]}
            </section>
          ))}
    </>
  );
}

/** The groups in which `find` finds something. */
function narrowed<Group, Item>(groups: Group[], find: (group: Group) => Item[]): (Group & { found: Item[] })[] {
  return groups.map((group) => ({ ...group, found: find(group) })).filter(({ found }) => found.length > 0);
}

function countOf(groups: { found: unknown[] }[]): number {
  return groups.flatMap(({ found }) => found).length;
}

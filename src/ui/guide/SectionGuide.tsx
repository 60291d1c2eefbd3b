// The guide to one section, as the pane and the page both show it.
import { ArrowUpRight, GraduationCap, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { GUIDES, isDraft, partsOf } from '../../content/guide/index.ts';
import { PRACTICES } from '../../content/guide/practice.ts';
import { examplesOf, lessonsOn, rulesIn } from '../../content/guide/related.ts';
import { COURSE } from '../../content/lessons/index.ts';
import type { RuleEntry } from '../../content/rules/reference.ts';
import { DRAFT_REVISION } from '../../core/spec/identifiers.ts';
import { inDraft, SECTIONS } from '../../core/spec/sections.ts';
import type { SectionId } from '../../core/spec/sections.ts';
import { loadChapters, loadExamples, loadSightings } from '../../state/features/report/guide-reference.ts';
import { useWorkspace } from '../../state/session/workspace.ts';
import { Message } from '../controls/Message.tsx';
import { pageLink } from '../controls/page-link.ts';
import { usePageTitle } from '../controls/page-title.ts';
import { SectionLink } from '../controls/SectionLink.tsx';
import { KindPill } from '../learn/RuleList.tsx';
import { InPractice } from './InPractice.tsx';
import { InThisPlugin } from './InThisPlugin.tsx';
import { Loaded } from './Loaded.tsx';
import { Prose } from './Prose.tsx';
import { RealClients } from './RealClients.tsx';
import { SectionList } from './SectionList.tsx';
import controls from '../controls/controls.module.css';
import pages from '../learn/pages.module.css';
import styles from './guide.module.css';

/** `#spec/<section>`. */
export function SectionPage({ id }: { id: SectionId }): ReactNode {
  usePageTitle(`${GUIDES[id].title} (${SECTIONS[id].label})`);
  return (
    <div className={pages.reference} data-guide="page">
      <SectionGuide id={id} />
    </div>
  );
}

export function SectionGuide({ id }: { id: SectionId }): ReactNode {
  const parts = partsOf(id);
  const practices = PRACTICES.filter(({ sections }) => sections.includes(id));
  return (
    <article className={styles.guide}>
      <Heading id={id} />
      <Part title="What it requires">
        <Requirements id={id} />
      </Part>
      <Part title="Why">
        <Reasons id={id} />
      </Part>
      {practices.length > 0 && (
        <Part title="What real clients do">
          <InPractice practices={practices} />
        </Part>
      )}
      <Part title="In the open plugin">
        <InThisPlugin id={id} />
      </Part>
      {parts.length > 0 && (
        <Part title="Subsections">
          <SectionList ids={parts} />
        </Part>
      )}
      <Part title="Try it">
        <TryIt id={id} />
      </Part>
      <Part title="Related rules">
        <Loaded load={loadChapters}>
          {(chapters) => (
            <Rules
              rules={rulesIn(
                chapters.flatMap(({ rules }) => rules),
                id,
              )}
            />
          )}
        </Loaded>
      </Part>
      <Part title="Where real clients differ">
        <Loaded load={loadSightings}>{(sightings) => <RealClients id={id} sightings={sightings} />}</Loaded>
      </Part>
    </article>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <div className={styles.body}>{children}</div>
    </section>
  );
}

function Official({ url, children }: { url: string; children: string }): ReactNode {
  return (
    <a className={controls.link} href={url} target="_blank" rel="noreferrer">
      {children} <ArrowUpRight aria-hidden />
    </a>
  );
}

function Heading({ id }: { id: SectionId }): ReactNode {
  const { title, summary, parent, inDraft: change } = GUIDES[id];
  const { label, url } = SECTIONS[id];
  const draftUrl = inDraft(SECTIONS[id]).url;
  const isPreviewed = useWorkspace(({ options }) => options.draft === true);
  return (
    <div className={styles.body}>
      <h2>{title}</h2>
      <p className={styles.summary}>
        <Message text={summary} />
      </p>
      <p className={controls.dim}>{label} · A guide in our own words, not the official text.</p>
      {isDraft(id) && (
        <p className={styles.draft}>
          This section is only in the 1.1.0 draft, which is not published and can still change. The guide follows
          revision <code>{DRAFT_REVISION}</code>.
        </p>
      )}
      <div className={styles.links}>
        <Official url={url}>{isDraft(id) ? 'Official draft' : 'Official text'}</Official>
        {draftUrl !== url && (change !== undefined || isPreviewed) && (
          <Official url={draftUrl}>Official draft</Official>
        )}
        {parent && <SectionLink section={SECTIONS[parent]}>Part of: {GUIDES[parent].title}</SectionLink>}
        <a className={controls.link} {...pageLink('#spec')}>
          All sections
        </a>
      </div>
    </div>
  );
}

/** Leaves out a term that has no sentence. */
function Terms({ terms }: { terms: Record<string, readonly string[] | string | undefined> }): ReactNode {
  return (
    <dl className={styles.terms}>
      {Object.entries(terms).map(
        ([term, sentences]) =>
          sentences !== undefined && (
            <div key={term}>
              <dt>{term}</dt>
              {[sentences].flat().map((text) => (
                <dd key={text}>
                  <Prose text={text} />
                </dd>
              ))}
            </div>
          ),
      )}
    </dl>
  );
}

function Requirements({ id }: { id: SectionId }): ReactNode {
  const { must, should, may, says, ruling, inDraft: change } = GUIDES[id];
  return (
    <Terms
      terms={{
        Required: must,
        Recommended: should,
        Allowed: may,
        [isDraft(id) ? 'The draft says' : (must ?? should ?? may) ? 'It also says' : 'It says']: says,
        'How this tool interprets it': ruling,
        'In the 1.1.0 draft': change,
      }}
    />
  );
}

function Reasons({ id }: { id: SectionId }): ReactNode {
  const { theirs, ours } = GUIDES[id].why;
  return <Terms terms={{ 'The specification’s reason': theirs, 'Our own view': ours }} />;
}

function TryIt({ id }: { id: SectionId }): ReactNode {
  return (
    <>
      {lessonsOn(COURSE, id).map((lesson) => (
        <a key={lesson.id} className={styles.go} {...pageLink(`#lesson/${lesson.id}`)}>
          <GraduationCap aria-hidden /> Lesson: {lesson.title}
        </a>
      ))}
      <Loaded load={loadExamples}>
        {(examples) =>
          examplesOf(examples, id).map((example) => (
            <a key={example.id} className={styles.go} {...pageLink(`#example/${example.id}`)}>
              <Play aria-hidden /> Example: {example.title}
            </a>
          ))
        }
      </Loaded>
    </>
  );
}

function Rules({ rules }: { rules: readonly RuleEntry[] }): ReactNode {
  return (
    <ul className={styles.rows}>
      {rules.map((rule) => (
        <li key={rule.id} className={styles.line}>
          <a className={styles.rule} {...pageLink(`#rule/${rule.id}`)}>
            <Message text={rule.heading} />
          </a>
          <KindPill rule={rule} />
          <a className={controls.link} aria-label={`Example of ${rule.id}`} {...pageLink(`#rule/${rule.id}/failing`)}>
            Example
          </a>
        </li>
      ))}
    </ul>
  );
}

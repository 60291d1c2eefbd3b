import type { ReactNode } from 'react';
import { BOOKS, GUIDES } from '../../content/guide/index.ts';
import { asCode } from '../../core/base/text/wording.ts';
import { isSectionId, SECTIONS } from '../../core/spec/sections.ts';
import { Message } from '../controls/Message.tsx';
import { usePageTitle } from '../controls/page-title.ts';
import { Prose } from './Prose.tsx';
import { SectionGuide } from './SectionGuide.tsx';
import { SectionList } from './SectionList.tsx';
import pages from '../learn/pages.module.css';

/** `#spec`, and `#spec/<section>`. */
export function SpecPage({ id }: { id: string | undefined }): ReactNode {
  usePageTitle(isSectionId(id) ? `${GUIDES[id].title} (${SECTIONS[id].label})` : undefined);
  return (
    <div className={pages.reference} data-guide="page">
      {isSectionId(id) ? <SectionGuide id={id} /> : <SectionMap unknown={id} />}
    </div>
  );
}

function SectionMap({ unknown }: { unknown: string | undefined }): ReactNode {
  return (
    <>
      <h2>A guide to the specification</h2>
      <p className={pages.lead}>
        An Agent Plugin is a folder of skills (instructions for an AI agent) and MCP servers (its tools). The program
        that loads one is a client. Here is each section that the playground cites, in our own words. Each links to the
        official text. If the two differ, the official text is right.
      </p>
      {unknown !== undefined && (
        <p className={pages.lead} role="alert">
          <Message text={`There is no guide to a section named ${asCode(unknown)}. All sections are listed below.`} />
        </p>
      )}
      {BOOKS.map(({ title, about, sections }) => (
        <section key={title} aria-label={title}>
          <h3>{title}</h3>
          <p className={pages.lead}>
            <Prose text={about} />
          </p>
          <SectionList ids={sections} />
        </section>
      ))}
    </>
  );
}

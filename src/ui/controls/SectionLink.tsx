import type { MouseEvent, ReactNode } from 'react';
import type { Section } from '../../core/report/types.ts';
import { idOfSection } from '../../core/spec/sections.ts';
import { openGuide } from '../../state/shell/view.ts';
import { pageLink } from './page-link.ts';
import styles from './controls.module.css';

interface SectionLinkProps {
  section: Section;
  className?: string;
  children?: ReactNode;
}

/** A link to the section's guide as a page. A plain click opens the guide as a pane instead. */
export function SectionLink({ section, className = styles.link, children }: SectionLinkProps): ReactNode {
  const id = idOfSection(section);
  const { href, target } = pageLink(`#spec/${id ?? ''}`);
  function onClick(event: MouseEvent<HTMLAnchorElement>): void {
    const link = event.currentTarget;
    // A pane would be hidden behind the dialog, and a change of address would close it.
    if (link.closest('dialog')) link.target = '_blank';
    else if (id && !(event.ctrlKey || event.metaKey || event.shiftKey || link.closest('[data-guide=page]'))) {
      event.preventDefault();
      openGuide(id, link);
    }
  }
  return (
    <a
      className={className}
      href={href}
      target={target}
      title="Open the guide to this section of the specification"
      onClick={onClick}
    >
      {children ?? section.label}
    </a>
  );
}

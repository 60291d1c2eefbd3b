import type { ReactNode } from 'react';
import { isSectionId, SECTIONS } from '../../core/spec/sections.ts';
import { Message } from '../controls/Message.tsx';
import { SectionLink } from '../controls/SectionLink.tsx';

/** A sentence of our own, in which backticks mark code and each § is a link. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split(/(§\d+(?:\.\d+)*)/).map((part, index) => {
    const id = part.startsWith('§') ? part.slice(1) : undefined;
    return isSectionId(id) ? (
      <SectionLink key={index} section={SECTIONS[id]} className="" />
    ) : (
      <Message key={index} text={part} />
    );
  });
}

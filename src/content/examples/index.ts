import type { Example } from './example.ts';
import { BOUNDARY_EXAMPLES, MISTAKE_EXAMPLES } from './faulty.ts';
import { FURTHER_EXAMPLES } from './further.ts';
import { SOUND_EXAMPLES } from './sound.ts';

export const GALLERY: { title: string; examples: Example[] }[] = [
  { title: 'Valid plugins', examples: SOUND_EXAMPLES },
  { title: 'The three levels of failure', examples: BOUNDARY_EXAMPLES },
  { title: 'Common mistakes', examples: MISTAKE_EXAMPLES },
  { title: 'Going further', examples: FURTHER_EXAMPLES },
];

export const EXAMPLES: Example[] = GALLERY.flatMap(({ examples }) => examples);

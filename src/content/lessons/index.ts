import { DRAFT_HOOKS } from './draft.ts';
import type { Lesson } from './lesson.ts';
import { CLOSED_MANIFEST, EXTENSIONS, NAMES, SMALLEST, VERSIONS } from './manifest.ts';
import { PATHS, PLACEHOLDERS, TRANSPORTS, UNKNOWN_FIELD } from './servers.ts';
import { DISCOVERY, FRONTMATTER } from './skills.ts';

export const LESSONS: Lesson[] = [
  SMALLEST,
  NAMES,
  CLOSED_MANIFEST,
  DISCOVERY,
  FRONTMATTER,
  TRANSPORTS,
  UNKNOWN_FIELD,
  PATHS,
  PLACEHOLDERS,
  EXTENSIONS,
  VERSIONS,
  DRAFT_HOOKS,
];

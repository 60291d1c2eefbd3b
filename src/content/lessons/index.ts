import type { Lesson, LessonContent } from './lesson.ts';

export interface CourseEntry extends Pick<Lesson, 'id' | 'title'> {
  load: () => Promise<{ LESSON: LessonContent }>;
}

/** Each lesson is loaded on its own, so that a link to one stays within the first verdict's budget of script. */
export const COURSE: CourseEntry[] = [
  { id: 'smallest-plugin', title: 'The smallest plugin', load: () => import('./smallest-plugin.ts') },
  { id: 'names', title: 'Names', load: () => import('./names.ts') },
  { id: 'closed-manifest', title: 'The closed manifest', load: () => import('./closed-manifest.ts') },
  { id: 'finding-skills', title: 'Where skills are found', load: () => import('./finding-skills.ts') },
  { id: 'frontmatter', title: 'Frontmatter', load: () => import('./frontmatter.ts') },
  { id: 'transports', title: 'Three transports', load: () => import('./transports.ts') },
  { id: 'unknown-field', title: 'One unknown field, three places', load: () => import('./unknown-field.ts') },
  { id: 'paths', title: 'Commands, paths and links', load: () => import('./paths.ts') },
  { id: 'placeholders', title: 'Placeholders, data and secrets', load: () => import('./placeholders.ts') },
  { id: 'extensions', title: 'Extensions, and what travels', load: () => import('./extensions.ts') },
  { id: 'two-versions', title: 'Two version numbers', load: () => import('./two-versions.ts') },
  { id: 'draft-hooks', title: 'A look ahead: hooks', load: () => import('./draft-hooks.ts') },
];

const loading = new Map<string, Promise<Lesson>>();

/** Always the same promise for a lesson, as React needs. Gives `undefined` for an id that names none. */
export function loadLesson(id: string): Promise<Lesson> | undefined {
  const entry = COURSE.find((candidate) => candidate.id === id);
  if (!entry || loading.has(id)) return loading.get(id);
  const lesson = entry.load().then(({ LESSON }) => ({ id, title: entry.title, ...LESSON }));
  // The caller hears of a failure, and the next call tries again.
  lesson.catch(() => loading.delete(id));
  loading.set(id, lesson);
  return lesson;
}

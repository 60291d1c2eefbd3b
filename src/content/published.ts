import { walk } from '../core/base/files/tree.ts';
import type { FolderNode } from '../core/base/files/tree.ts';
import { EXAMPLES } from './examples/index.ts';
import { COURSE } from './lessons/index.ts';
import { EXPLANATIONS } from './rules/index.ts';

/** The files whose text is that of a file in an example, a lesson or a rule. They hold nothing of the user's. */
export async function publishedPathsIn(root: FolderNode): Promise<string[]> {
  const lessons = await Promise.all(COURSE.map(async ({ load }) => (await load()).LESSON));
  const plugins = [
    ...EXAMPLES.flatMap(({ files, earlier = {} }) => [files, earlier]),
    ...lessons.map(({ files }) => files),
    ...Object.values(EXPLANATIONS).flatMap(({ failing, passing }) => [failing, passing]),
  ];
  const texts = new Set(
    plugins
      .flatMap((files) => Object.values(files))
      .map((literal) => (typeof literal === 'object' && 'text' in literal ? literal.text : literal)),
  );
  return [...walk(root)].flatMap(([path, node]) =>
    node.kind === 'file' && 'text' in node.content && texts.has(node.content.text) ? path : [],
  );
}

// Part of `npm run lint`. Oxlint sees one import at a time, and these rules need the whole graph.
import { readdirSync, readFileSync } from 'node:fs';
import { violationsIn } from './rules.ts';

export function main(): void {
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `src/${name.replaceAll('\\', '/')}`);
  const violations = violationsIn(Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')])));
  for (const { rule, text } of violations) console.error(`imports/${rule}: ${text}`);
  if (violations.length > 0) process.exitCode = 1;
}

// Writes docs/rules.md: `npm run docs`.
import { writeFileSync } from 'node:fs';
import { EFFECTS } from '../src/content/rules/explanation.ts';
import { chaptersOf, excerptsOf } from '../src/content/rules/reference.ts';
import type { RuleEntry } from '../src/content/rules/reference.ts';
import { RULES } from '../src/core/report/catalogue.ts';
import { SECTIONS } from '../src/core/spec/sections.ts';

function ruleMarkdown(rule: RuleEntry): string[] {
  const { label, url } = SECTIONS[rule.section];
  const example = (side: 'failing' | 'passing'): string[] => [
    `${side === 'failing' ? 'Failing' : 'Passing'}:`,
    `\`\`\`text\n${excerptsOf(rule, side)
      .map(({ path, text }) => `==> ${path}\n${text}`)
      .join('\n')}\n\`\`\``,
  ];
  return [
    `### \`${rule.id}\``,
    `**${rule.heading}** · ${rule.kind === 'limit' ? 'a limit of this tool' : `${rule.kind} · [${label}](${url})`}`,
    rule.means,
    [
      `- **${rule.kind === 'limit' ? 'This tool' : 'A client'}, given the failing example:** ${EFFECTS[rule.effect]}`,
      `- **Why:** ${rule.why}`,
      ...(rule.dispute ? [`- **Disputed:** ${rule.dispute}`] : []),
    ].join('\n'),
    '<details><summary>Examples</summary>',
    ...example('failing'),
    ...example('passing'),
    '</details>',
  ];
}

export function ruleDocs(): string {
  const blocks = [
    '# Rules',
    'This page is generated from the rule catalogue by `npm run docs`. In the playground, each rule is at `#rule/<id>`.',
    'An **error** breaks conformance, though the plugin may still load. A **warning** conforms, but will probably not do what its author meant. A **note** is advice, or the reason why something is ignored. A **limit** is this tool’s own: the file is not checked, and may well conform. An example that shows no `plugin.json` has the minimal one.',
    ...chaptersOf(RULES).flatMap(({ title, rules }) => [`## ${title}`, ...rules.flatMap(ruleMarkdown)]),
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function main(): void {
  writeFileSync('docs/rules.md', ruleDocs());
}

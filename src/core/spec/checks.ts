import type { SectionId } from './sections.ts';

/** The questions that a client asks while it loads a plugin. */
export const CHECKS = {
  'manifest/find': { question: 'Is there a `plugin.json` inside the plugin?', section: '5.1' },
  'manifest/parse': { question: 'Is it a JSON object?', section: '5.2' },
  'manifest/version': { question: 'Which version is it written for?', section: '5.2' },
  'manifest/fields': { question: 'Are its fields valid?', section: '5.3' },
  'skills/find': {
    question: 'Is there a `skills/` folder, and which folders in it have a `SKILL.md`?',
    section: '7.1',
  },
  'skill/find': { question: 'Is its `SKILL.md` inside the plugin?', section: '4.1' },
  'skill/frontmatter': { question: 'Does it start with valid frontmatter?', section: 'skills/frontmatter' },
  'skill/fields': { question: 'Are the name and the other fields valid?', section: 'skills/frontmatter' },
  'mcp/find': { question: 'Is there an `mcp.json`?', section: '6.2' },
  'mcp/parse': { question: 'Is it a JSON object?', section: '7.2.2' },
  'mcp/version': { question: 'Does its `$schema` version match `plugin.json`?', section: '10.1' },
  'mcp/fields': { question: 'Does it have `mcpServers`, and no unknown fields?', section: '7.2.1' },
  'server/transport': { question: 'Is its `type` a known transport?', section: '7.2.1' },
  'server/fields': { question: 'Are its fields valid for that transport?', section: '7.2.1' },
  'hooks/find': { question: 'Is there a `hooks.json`?', section: '7.3.1' },
  'hooks/parse': { question: 'Is it a JSON object?', section: '7.3.2' },
  'hooks/version': { question: 'Does its `$schema` version match `plugin.json`?', section: '10.1' },
  'hooks/fields': { question: 'Does it have `hooks`, and no unknown fields?', section: '7.3.1' },
  'event/known': { question: 'Is it a known event, with an array of handlers?', section: '7.3.2' },
  'handler/fields': { question: 'Are its command and its other fields valid?', section: '7.3.1' },
  'client/support': { question: 'Does this client support it?', section: '11.3' },
  'package/rest': { question: 'What else is in the plugin?', section: '11.3' },
} satisfies Record<string, { question: string; section: SectionId }>;

export type CheckId = keyof typeof CHECKS;

import { GREET_SKILL, manifest, mcp, plugin, remote } from '../samples.ts';
import { atLeast, CONFORMS, is, loaded, REJECTED, SKILL_LOADS } from './claims.ts';
import type { LessonContent } from './lesson.ts';

export const LESSON: LessonContent = {
  section: '7.2.2',
  paragraphs: [
    'A failure stops at one of three boundaries: the plugin, a component type (all skills, or all servers), or one entry. Whatever lies inside that boundary is lost, and whatever lies outside still loads. The boxes in the result are those boundaries.',
    'An unknown field shows this well, because its cost depends only on where it stands. At the top of `plugin.json` it is forgiven and ignored. At the top of `mcp.json` it disables every server. Inside one server it skips that server.',
    'When an outer boundary fails, the inner ones are never reached, so one fault can hide another.',
  ],
  files: {
    'plugin.json': manifest({ timeout: 30 }),
    'mcp.json': mcp(
      { fast: remote(), slow: remote({ url: 'https://slow.example.com/mcp', timeout: 30 }) },
      { timeout: 30 },
    ),
    ...GREET_SKILL,
  },
  open: 'mcp.json',
  question:
    '`timeout` stands in `plugin.json`, at the top of `mcp.json`, and inside the server `slow`. There is also a valid skill. What loads?',
  choices: {
    fast: { text: 'The skill and `fast`', holds: (report) => is(report, 'server:fast', 'loaded') },
    skill: {
      text: 'Only the skill',
      holds: (report) => is(report, 'skill:greet', 'loaded') && loaded(report, 'server').length === 0,
    },
    rejected: { text: 'Nothing', holds: REJECTED.holds },
  },
  answer: 'skill',
  reason:
    'The manifest forgives it, so the skill loads. The top of `mcp.json` does not, so even `fast` is never reached.',
  task: 'Remove each `timeout`, one at a time, starting at the top of `mcp.json`. Watch the red move inwards.',
  goals: [atLeast(2, 'server', 'Both servers load'), SKILL_LOADS, CONFORMS],
  hints: [
    'When you remove a last field, remove the comma before it too.',
    'With both servers loading, the one in `plugin.json` still keeps the plugin from conforming.',
  ],
  solution: plugin({
    'mcp.json': mcp({ fast: remote(), slow: remote({ url: 'https://slow.example.com/mcp' }) }),
    ...GREET_SKILL,
  }),
};

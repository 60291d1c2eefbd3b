import { schemaId } from '../../core/spec/identifiers.ts';
import { GREET_SKILL, manifest, mcp, remote } from '../samples.ts';
import { atLeast, is, loaded, REJECTED, SKILL_LOADS } from './claims.ts';
import type { LessonContent } from './lesson.ts';

function released(version: string, mcpVersion: string): LessonContent['files'] {
  return {
    'plugin.json': manifest({ name: 'hello', version }),
    ...GREET_SKILL,
    'mcp.json': mcp({ people: remote() }, { $schema: schemaId('mcp', mcpVersion) }),
  };
}

export const LESSON: LessonContent = {
  section: '10.1',
  paragraphs: [
    'A plugin carries two version numbers, and they have nothing to do with each other.',
    'The one inside `$schema` is the specification’s. It tells the client which rules to read the plugin by. A client rejects a manifest whose version it does not know. `mcp.json` has a `$schema` too, and it must name the same version as the manifest’s.',
    'The field `version` is the plugin’s own, and you raise it with each release. Clients may use it to notice updates. Semantic Versioning is recommended, but any text is accepted, and so is none.',
  ],
  files: released('spring', '2.0.0'),
  open: 'mcp.json',
  question:
    'The manifest has `"version": "spring"`. For release 2.0.0, the author raised the number in `mcp.json`. What does a client do?',
  choices: {
    loaded: { text: 'It loads the skill and the server', holds: (report) => loaded(report, 'server').length === 1 },
    disabled: {
      text: 'It loads the skill, and no server',
      holds: (report) => is(report, 'mcp', 'failed') && SKILL_LOADS.holds(report),
    },
    rejected: REJECTED,
  },
  answer: 'disabled',
  reason:
    '`spring` earns only a note. But the two `$schema` versions differ, which disables MCP and leaves the skills alone.',
  task: 'Make this release 2.0.0 of the plugin, with everything loading.',
  goals: [
    { text: 'The plugin’s own version is 2.0.0', holds: ({ outcome }) => outcome.version === '2.0.0' },
    atLeast(1, 'server', 'The server loads'),
    SKILL_LOADS,
  ],
  hints: [
    'The specification is still at 1.0.0, so both `$schema` values must say that.',
    '`2.0.0` belongs in `version`, in `plugin.json`.',
  ],
  solution: released('2.0.0', '1.0.0'),
};

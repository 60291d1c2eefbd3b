import type { FileLiterals } from '../core/base/files/memory.ts';
import { jsonFileText } from '../core/base/files/write-json.ts';
import { schemaId } from '../core/spec/identifiers.ts';

export const FIRST_VISIT_ID = 'release-notes';

export const FIRST_VISIT_FILES: FileLiterals = {
  'plugin.json': jsonFileText({
    $schema: schemaId('plugin'),
    name: 'release-notes',
    version: '1.2.0',
    description: 'Drafts release notes and tags releases.',
    license: 'MIT',
    extensions: { 'com.example.client': { icon: 'tag' } },
  }),
  'mcp.json': jsonFileText({
    $schema: schemaId('mcp'),
    mcpServers: {
      changelog: {
        type: 'stdio',
        command: 'node',
        args: ['${PLUGIN_ROOT}/server.js'],
        env: { CACHE: '${PLUGIN_DATA}/cache' },
      },
      tracker: { type: 'streamable-http', url: 'https://tracker.example.com/mcp' },
    },
  }),
  'skills/draft-notes/SKILL.md': `---
name: draft-notes
description: Drafts release notes from the merged changes.
---

# Draft release notes

1. Ask the changelog server what was merged since the last tag.
2. Group the changes under Added, Changed and Fixed.
`,
  'skills/tag-release/SKILL.md': `---
name: tag-release
description: Tags a release. Use when the notes are final.
---

# Tag a release

1. Read the version from the release notes.
2. Create an annotated tag and push it.
`,
  'server.js': '// The changelog server would go here. The playground never runs it.\n',
  'README.md': '# release-notes\n\nA small plugin to try things on. Change any file, and watch what loads.\n',
};

/** One small mistake for each failure boundary, from the innermost to the outermost. */
export interface Breakage {
  label: string;
  path: string;
  sound: string;
  broken: string;
}

export const BREAKAGES: Breakage[] = [
  { label: 'a skill', path: 'skills/tag-release/SKILL.md', sound: 'name: tag-release', broken: 'name: Tag Release' },
  { label: 'mcp.json', path: 'mcp.json', sound: '"mcpServers"', broken: '"servers"' },
  { label: 'the manifest', path: 'plugin.json', sound: '"name": "release-notes"', broken: '"name": "Release-Notes"' },
];

import { FIRST_VISIT_FILES, FIRST_VISIT_ID } from '../first-visit.ts';
import { local, manifest, mcp, remote, SCRIPT, skill } from '../samples.ts';
import type { Example } from './example.ts';

export const SOUND_EXAMPLES: Example[] = [
  {
    id: 'minimal',
    title: 'The smallest plugin',
    shows: 'One file with two fields. It does nothing, and it conforms.',
    verdict: 'loads',
    files: { 'plugin.json': manifest({ name: 'hello' }) },
  },
  {
    id: 'skills',
    title: 'Skills',
    shows: 'Two skills, one with its own script and reference file.',
    verdict: 'loads',
    open: 'skills/review-change/SKILL.md',
    files: {
      'plugin.json': manifest({
        name: 'code-review',
        version: '1.0.0',
        description: 'Reviews changes the way our team does.',
      }),
      'skills/review-change/SKILL.md': skill(
        'review-change',
        'Reviews a change against our checklist. Use before a merge.',
        '1. Run `scripts/changed-files.sh`.\n2. Go through [the checklist](references/checklist.md) for each file.',
        'allowed-tools: Read Bash(git diff:*)',
      ),
      'skills/review-change/scripts/changed-files.sh': {
        text: '#!/bin/sh\ngit diff --name-only main\n',
        executable: true,
      },
      'skills/review-change/references/checklist.md': '- Is there a test?\n- Does an error say what to do?\n',
      'skills/write-summary/SKILL.md': skill(
        'write-summary',
        'Writes the summary of a pull request. Use when opening one.',
        'Say what changes for users, and then why.',
      ),
    },
  },
  {
    id: 'local-server',
    title: 'A local server',
    shows:
      'A program that ships in the plugin, with its settings in `${PLUGIN_ROOT}` and its index in `${PLUGIN_DATA}`.',
    verdict: 'loads',
    open: 'mcp.json',
    files: {
      'plugin.json': manifest({
        name: 'docs-search',
        version: '0.4.0',
        description: 'Searches the documentation offline.',
      }),
      'mcp.json': mcp({
        search: local({
          command: './bin/search',
          args: ['--config', '${PLUGIN_ROOT}/search.toml'],
          env: { INDEX_DIR: '${PLUGIN_DATA}/index' },
        }),
      }),
      'bin/search': SCRIPT,
      'search.toml': 'language = "en"\n',
    },
  },
  {
    id: 'remote-server',
    title: 'A remote server',
    shows: 'An HTTPS URL with a header that is not secret. The client handles signing in.',
    verdict: 'loads',
    open: 'mcp.json',
    files: {
      'plugin.json': manifest({ name: 'issue-tracker', version: '2.1.0', description: 'Reads and files issues.' }),
      'mcp.json': mcp({ issues: remote({ url: 'https://issues.example.com/mcp', headers: { 'X-Region': 'eu' } }) }),
    },
  },
  {
    id: 'extensions',
    title: 'Extensions',
    shows: 'Data and files for particular clients, which every other client ignores.',
    verdict: 'loads',
    files: {
      'plugin.json': manifest({
        name: 'style-guide',
        version: '1.0.0',
        extensions: { 'com.example.editor': { colour: 'teal' } },
      }),
      'skills/check-style/SKILL.md': skill(
        'check-style',
        'Checks prose against the style guide. Use on any user-facing text.',
        'Prefer short words and the active voice.',
      ),
      'org.example.terminal/commands/style.md': 'Check the style of the staged files.\n',
    },
  },
  {
    id: FIRST_VISIT_ID,
    title: 'All together',
    shows: 'Skills, a local and a remote server, an extension and a folder that is ignored.',
    verdict: 'loads',
    files: FIRST_VISIT_FILES,
  },
];

import { greet, manifest } from '../../src/content/samples.ts';
import type { FileLiterals } from '../../src/core/base/files/memory.ts';

export const under = (folder: string, files: FileLiterals): FileLiterals =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${folder}/${path}`, file]));

export const skillNamed = (name: string) => greet().replace('greet', name);

export const pluginAt = (folder: string, files: FileLiterals) => under(folder, { 'plugin.json': manifest(), ...files });

/** Two plugins, and much that points at one's skill. With `pdf_tools` as its folder, a safe fix renames that. */
export const repositoryWith = (folder: string): FileLiterals => ({
  ...pluginAt('plugins/a', { [`skills/${folder}/SKILL.md`]: skillNamed('pdf-tools'), [`skills/${folder}/s.js`]: '' }),
  ...pluginAt('plugins/b', {
    'skills/pdf-tools': { link: `../../a/skills/${folder}` },
    'hooks/hooks.json': JSON.stringify({ command: `node \${CLAUDE_PLUGIN_ROOT}/../a/skills/${folder}/s.js` }),
  }),
  '.agents/skills/pdf': { link: `../../plugins/a/skills/${folder}` },
  '.claude/skills/pdf': { link: '../../.agents/skills/pdf' },
  '.claude-plugin/marketplace.json': JSON.stringify({
    plugins: [{ name: 'pdf', source: './', skills: [`./plugins/a/skills/${folder}`] }],
  }),
  'docs/index.md': `[One](../plugins/a/skills/${folder}/SKILL.md) and [two](/plugins/a/skills/${folder}/s.js)\n`,
});

// Generated plugins with realistic content: frontmatter near 500 bytes, and bodies near 9 kB.
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import JSZip from 'jszip';

const WORDS =
  'check the release branch before each deploy and report any failing test with its owner so that a reviewer can decide what to ship next'.split(
    ' ',
  );
const schema = (file) => `https://agent-plugins.org/schemas/1.0.0/${file}.schema.json`;
const json = (value) => JSON.stringify(value, null, 2);

function prose(seed, count) {
  let state = seed + 1;
  return Array.from({ length: count }, () => WORDS[(state = (state * 48_271) % 2_147_483_647) % WORDS.length]).join(
    ' ',
  );
}

export const skillName = (index) => `skill-${String(index).padStart(5, '0')}`;

/** Each section is about 750 bytes. */
function markdown(index, frontmatter, sectionCount) {
  const sections = Array.from({ length: sectionCount }, (_item, part) => {
    const steps = Array.from(
      { length: 7 },
      (_step, step) => `${step + 1}. ${prose(index * 100 + part * 7 + step, 14)} with \`--flag-${step}\`.`,
    );
    const link = part % 4 === 0 ? 'See [the guide](https://example.com/guide).\n\n' : '';
    return `## ${prose(part, 3)}\n\n${steps.join('\n')}\n\n${link}\`\`\`sh\ngit log --oneline -n ${part}\n\`\`\`\n`;
  });
  return `---\n${frontmatter.join('\n')}\n---\n\n${sections.join('\n')}`;
}

function skill(index) {
  const frontmatter = [
    `name: ${skillName(index)}`,
    `description: ${prose(index, 62)}.`,
    'license: Apache-2.0',
    'allowed-tools: Read Grep Bash(git:*)',
    'metadata:',
    '  team: platform',
    '  revision: "1.4"',
  ];
  return markdown(index, frontmatter, 12);
}

function server(index) {
  if (index % 2 === 0)
    return { type: 'streamable-http', url: `https://s${index}.example.com/mcp`, headers: { 'X-Region': 'eu' } };
  return {
    type: 'stdio',
    command: 'node',
    args: ['--port', String(index), '${PLUGIN_DATA}/state'],
    env: { LOG_LEVEL: 'info' },
  };
}

export function plugin({ skills = 0, servers = 0 }) {
  const files = { 'plugin.json': json({ $schema: schema('plugin'), name: 'bench', version: '1.0.0', license: 'MIT' }) };
  for (let index = 0; index < skills; index++) files[`skills/${skillName(index)}/SKILL.md`] = skill(index);
  const entries = Array.from({ length: servers }, (_item, index) => [`server-${index}`, server(index)]);
  if (servers > 0) files['mcp.json'] = json({ $schema: schema('mcp'), mcpServers: Object.fromEntries(entries) });
  return files;
}

/** One body is about 115 kB, with 144 blocks of code, and ends in a link to `address`. */
export function withLongSkill(address) {
  const files = plugin({ skills: 10 });
  const path = `skills/${skillName(3)}/SKILL.md`;
  const body = files[path].slice(files[path].indexOf('\n## '));
  return { ...files, [path]: `${files[path]}${body.repeat(11)}\nSee [the notes](${address}).\n` };
}

/** 160 skills among 6,000 files. The rest does not compress, like the pictures and data of a real repository. */
export function largeRepository() {
  const files = plugin({ skills: 160, servers: 2 });
  const missing = 6000 - Object.keys(files).length;
  for (let index = 0; index < missing; index++)
    files[`data/set-${index % 60}/part-${index}.bin`] = randomBytes(Math.round(249e6 / missing));
  return files;
}

/** Each has three skills and two servers. Every fifth has a skill with a wrong name. */
export function manyPlugins(count) {
  const files = {};
  for (let index = 0; index < count; index++) {
    for (const [path, text] of Object.entries(plugin({ skills: 3, servers: 2 }))) {
      const own = text.replace('"bench"', `"bench-${index}"`).replace('description: ', `$&Plugin ${index}. `);
      files[`plugins/bench-${index}/${path}`] =
        index % 5 === 0 ? own.replace(`name: ${skillName(0)}`, 'name: Wrong') : own;
    }
  }
  return files;
}

/**
 * Plugins in Claude Code's and Codex's own formats, with a marketplace for each. The mix is that of wshobson/agents: on average, a
 * plugin has two skills of 6 kB with a file or two beside them, two agents of 7 kB, and one command of 14 kB.
 */
export function marketplace(count) {
  const files = {};
  const entries = Array.from({ length: count }, (_item, index) => {
    const entry = {
      name: `bench-${index}`,
      version: '1.2.0',
      description: `${prose(index, 18)}.`,
      author: { name: 'Acme', email: 'tools@acme.example' },
      license: 'MIT',
    };
    const add = (path, text) => (files[`plugins/${entry.name}/${path}`] = text);
    const each = (total, write) => {
      for (let seed = index * 10; seed < index * 10 + total; seed++) write(seed, `description: ${prose(seed, 40)}.`);
    };
    const listing = { displayName: `Bench ${index}`, shortDescription: entry.description, category: 'Coding' };
    add('.claude-plugin/plugin.json', json(entry));
    add('.codex-plugin/plugin.json', json({ ...entry, skills: './skills/', interface: listing }));
    each([0, 1, 0, 2, 7][index % 5], (seed, description) => {
      const text = markdown(seed, [`name: ${skillName(seed)}`, description], 8);
      add(`skills/${skillName(seed)}/SKILL.md`, `${text}\nSee [the details](references/details.md).\n`);
      for (const name of ['details', 'patterns'].slice(0, 1 + Number(seed % 3 === 0)))
        add(`skills/${skillName(seed)}/references/${name}.md`, prose(seed, 600));
    });
    each([1, 3, 2, 1, 4][index % 5], (seed, description) =>
      add(`agents/agent-${seed}.md`, markdown(seed, [`name: agent-${seed}`, description, 'model: inherit'], 9)),
    );
    each([2, 0, 1, 0, 3][index % 5], (seed, description) =>
      add(`commands/command-${seed}.md`, markdown(seed, [description, 'argument-hint: "<target> [--all]"'], 19)),
    );
    return entry;
  });
  files['.claude-plugin/marketplace.json'] = json({
    name: 'bench',
    owner: { name: 'Acme' },
    metadata: { description: prose(0, 20) },
    plugins: entries.map((entry) => ({ ...entry, source: `./plugins/${entry.name}`, category: 'development' })),
  });
  files['.agents/plugins/marketplace.json'] = json({
    name: 'bench',
    plugins: entries.map(({ name, description }) => ({
      name,
      description,
      source: { source: 'local', path: `./plugins/${name}` },
      policy: { installation: 'AVAILABLE', authentication: 'ON_USE' },
      category: 'Coding',
    })),
  });
  return files;
}

/** Two trees that differ in every file. A third of the files are edited, a third moved, and a third both. */
export function changedFiles(count) {
  const [before, after] = [{}, {}];
  for (let index = 0; index < count; index++) {
    const [path, text] = [`set-${index % 50}/${skillName(index)}.md`, skill(index)];
    before[`old/${path}`] = text;
    after[`${index % 3 === 0 ? 'old' : 'new'}/${path}`] = index % 3 === 1 ? text : text.replace('Apache-2.0', 'MIT');
  }
  return [before, after];
}

export function writeFolder(root, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

export async function writeZip(path, files) {
  const zip = new JSZip();
  for (const [name, data] of Object.entries(files))
    zip.file(name, data, { compression: typeof data === 'string' ? 'DEFLATE' : 'STORE' });
  writeFileSync(path, await zip.generateAsync({ type: 'nodebuffer' }));
  return path;
}

import { draftPlugin } from '../draft-samples.ts';
import {
  GREET_SKILL,
  greet,
  local,
  mcp,
  plugin,
  remote,
  skill,
  withManifest,
  withServer,
  withSkill,
} from '../samples.ts';
import type { Explanations } from './explanation.ts';

const SOUND = withSkill(greet());
const CLAUDE_SERVERS = JSON.stringify({ mcpServers: { tools: { type: 'http', url: 'https://example.com/mcp' } } });

export const CLIENT_RULES: Explanations<'client'> = {
  'client/lacks-type': {
    means:
      'The chosen client has no skills, no MCP servers or no hooks. It never opens those files. The examples use the profile “Skills only”.',
    effect: 'ignores',
    why: 'A client needs only one component type to conform, so that it can take up the format step by step.',
    failing: withServer(remote()),
    passing: withSkill(greet()),
    options: { client: 'skills-only' },
  },
  'client/lacks-transport': {
    means:
      'The server is valid, but the chosen client lacks its transport. The examples use the profile “Local servers only”.',
    effect: 'ignores',
    why: 'Starting a process and calling the web are different kinds of risk, and a client may allow only one.',
    failing: withServer(remote()),
    passing: withServer({ type: 'stdio', command: 'node' }),
    options: { client: 'stdio-only' },
  },
  'client/refuses-draft': {
    means: 'The plugin declares the 1.1.0 draft, and the chosen client rejects that. The examples use Codex.',
    effect: 'rejects',
    fixes: { 'Use the 1.0.0 identifier': 'unsafe' },
    why: 'A client loads only the versions that it implements.',
    failing: draftPlugin(),
    passing: plugin(),
    options: { client: 'codex', draft: true },
  },
  'client/own-namespace': {
    means: 'The namespace is the chosen client’s own, so that client reads it. The examples use the profile “VS Code”.',
    effect: 'loads',
    why: 'What a namespace holds, and what happens when that is wrong, is for its owner alone to define.',
    failing: withManifest({ extensions: { 'com.github.copilot': {} } }),
    passing: plugin(),
    options: { client: 'vscode' },
  },
  'client/tolerates': {
    means:
      'The specification has a client stop at this error, and the chosen client goes on. The examples use Codex, and a skill whose name is not its folder’s.',
    effect: 'loads',
    why: 'Real clients check less than the specification asks, and each checks something else. It is still an error, and another client may stop at it.',
    failing: withSkill(greet(), 'hello'),
    passing: SOUND,
    options: { client: 'codex' },
  },
  'client/refuses': {
    means:
      'The chosen client refuses this by a check of its own. The examples use Copilot, which needs `argument-hint` to be a string.',
    effect: 'skips',
    fixes: { 'Put it in quotes': 'unsafe' },
    why: 'A client may give a meaning to a field that the specification does not have, and then checks it.',
    failing: withSkill(greet('argument-hint: [file]')),
    passing: SOUND,
    options: { client: 'github-copilot' },
  },
  'client/cannot-read': {
    means:
      'The chosen client reads a file that the specification passes over, and that file has a fault. The examples use Claude Code and its `.mcp.json`.',
    effect: 'disables',
    why: 'Only the portable files decide whether a plugin conforms, so this is a note. It costs that client the file all the same.',
    failing: plugin({ ...GREET_SKILL, '.mcp.json': CLAUDE_SERVERS.slice(0, -1) }),
    passing: plugin({ ...GREET_SKILL, 'mcp.json': mcp({ tools: remote() }), '.mcp.json': CLAUDE_SERVERS }),
    options: { client: 'claude-code' },
  },
  'client/looks-elsewhere': {
    means:
      'The chosen client takes a manifest, a skill or a server from a place where the specification does not look. The examples use Copilot, which finds a skill that is one level too deep.',
    effect: 'loads',
    why: 'Most clients had a layout of their own before this format, and still read it.',
    failing: withSkill(greet(), 'team/greet'),
    passing: SOUND,
    options: { client: 'github-copilot' },
  },
  'client/does-not-look': {
    means:
      'The specification finds this, and the chosen client does not look there. The examples use Claude Code, which does not read `mcp.json`.',
    effect: 'ignores',
    fixes: { 'Add a `.claude-plugin/plugin.json` that names `mcp.json`': 'unsafe' },
    why: 'A client that takes a manifest of its own also looks where that layout keeps things.',
    failing: withServer(remote(), GREET_SKILL),
    passing: withServer(remote(), { ...GREET_SKILL, '.mcp.json': CLAUDE_SERVERS }),
    options: { client: 'claude-code' },
  },
  'client/loses-symlink': {
    means:
      'The chosen client leaves symlinks out when it installs a plugin, so whatever is behind one never arrives. The examples use Codex.',
    effect: 'skips',
    fixes: { 'Replace it with a copy': 'unsafe' },
    why: 'A client copies a plugin when it installs it, and the specification does not say that the copy keeps symlinks.',
    failing: plugin({ 'skills/greet': { link: '../shared/greet' }, 'shared/greet/SKILL.md': greet() }),
    passing: SOUND,
    options: { client: 'codex' },
  },
  'client/cannot-start': {
    means:
      'The chosen client lists this server, but cannot start it as it was meant. The examples use Codex, and a server that expects `${API_KEY}` to be filled in.',
    effect: 'loads',
    why: 'A client checks a server’s fields when it loads a plugin. Whether it can run shows only later.',
    failing: withServer(local({ env: { API_KEY: '${API_KEY}' } })),
    passing: withServer(local()),
    options: { client: 'codex' },
  },
  'client/unknown': {
    means:
      'We cannot say what the chosen client does here. It may only declare support, where real clients differ. Or the result depends on something that this tool does not read. The examples use Cursor.',
    effect: 'unknown',
    why: 'A guess would look like a result.',
    failing: withSkill(skill('greet', 'Greets: the user.')),
    passing: SOUND,
    options: { client: 'cursor' },
  },
};

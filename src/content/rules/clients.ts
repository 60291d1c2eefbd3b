import { command, hookGroup, hooksFile } from '../client-samples.ts';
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
import { listing } from './marketplaces.ts';

const SOUND = withSkill(greet());
const claudeServers = (fields = {}): string =>
  JSON.stringify({ mcpServers: { tools: { type: 'http', url: 'https://example.com/mcp', ...fields } } });
const CLAUDE_SERVERS = claudeServers();
const HOOKS = { 'hooks/hooks.json': hooksFile({ SessionStart: [hookGroup()] }) };
const TOKEN = { headers: { Authorization: 'Bearer ${TOKEN}' } };

export const CLIENT_RULES: Explanations<'client'> = {
  'client/lacks-type': {
    means:
      'The chosen client does not support this component type (such as MCP servers or agents), so it never opens those files. The examples use the profile “Skills only”.',
    effect: 'ignores',
    why: 'A client needs only one component type to conform, so that it can adopt the format step by step.',
    failing: withServer(remote()),
    passing: withSkill(greet()),
    options: { client: 'skills-only' },
  },
  'client/lacks-transport': {
    means:
      'The server is valid, but the chosen client does not support its transport. The examples use the profile “Local servers only”.',
    effect: 'ignores',
    why: 'Starting a process and calling the web are different kinds of risk, and a client may allow only one.',
    failing: withServer(remote()),
    passing: withServer({ type: 'stdio', command: 'node' }),
    options: { client: 'stdio-only' },
  },
  'client/refuses-draft': {
    means: 'The plugin declares the 1.1.0 draft, and the chosen client rejects that. The examples use Codex.',
    effect: 'rejects',
    fixes: { 'Use the 1.0.0 schema URL': 'unsafe' },
    why: 'A client loads only the versions that it implements.',
    failing: draftPlugin(),
    passing: plugin(),
    options: { client: 'codex', draft: true },
  },
  'client/own-namespace': {
    means:
      'The namespace belongs to the chosen client, so that client reads it. The examples use the profile “VS Code”.',
    effect: 'loads',
    why: 'Only the client that owns a namespace defines its contents, and what happens when they are invalid.',
    failing: withManifest({ extensions: { 'com.github.copilot': {} } }),
    passing: plugin(),
    options: { client: 'vscode' },
  },
  'client/tolerates': {
    means:
      'The specification tells a client to stop at this error, but the chosen client continues. The examples use Codex, and a skill whose name does not match its folder.',
    effect: 'loads',
    why: 'Real clients check less than the specification asks, and each checks different things. It is still an error, and another client may stop at it.',
    failing: withSkill(greet(), 'hello'),
    passing: SOUND,
    options: { client: 'codex' },
  },
  'client/refuses': {
    means:
      'The chosen client refuses this because of a check that the specification does not have. The examples use Copilot, which needs `argument-hint` to be a string.',
    effect: 'skips',
    fixes: { 'Put it in quotes': 'unsafe' },
    why: 'A client may define extra fields, and then it checks their values.',
    failing: withSkill(greet('argument-hint: [file]')),
    passing: SOUND,
    options: { client: 'github-copilot' },
  },
  'client/cannot-install': {
    means:
      'The plugin is in the marketplace that the chosen client reads, and the client refuses that file or the plugin’s entry. The examples use Claude Code, and an entry whose `author` is not an object.',
    effect: 'rejects',
    fixes: { 'Make it an object with this `name`': 'safe' },
    why: 'Where a plugin has an entry, we show what its users get by installing it from there.',
    failing: listing([{ name: 'demo', source: './', author: 'Acme' }]),
    passing: listing(),
    options: { client: 'claude-code' },
  },
  'client/cannot-read': {
    means:
      'The chosen client reads a file that the specification ignores, and that file has an error. The examples use Claude Code and its `.mcp.json`.',
    effect: 'disables',
    why: 'Only the files that the specification defines decide whether a plugin conforms, so this is a note. That client still cannot use the file.',
    failing: plugin({ ...GREET_SKILL, '.mcp.json': CLAUDE_SERVERS.slice(0, -1) }),
    passing: plugin({ ...GREET_SKILL, 'mcp.json': mcp({ tools: remote() }), '.mcp.json': CLAUDE_SERVERS }),
    options: { client: 'claude-code' },
  },
  'client/looks-elsewhere': {
    means:
      'The chosen client finds a manifest, a skill or a server in a place where the specification does not look. The examples use Copilot, which finds a skill that is one level too deep.',
    effect: 'loads',
    why: 'Most clients had a plugin format of their own before Agent Plugins, and still read it.',
    failing: withSkill(greet(), 'team/greet'),
    passing: SOUND,
    options: { client: 'github-copilot' },
  },
  'client/does-not-look': {
    means:
      'This is in a standard location, but the chosen client does not look there. The examples use Claude Code, which does not read `mcp.json`.',
    effect: 'ignores',
    fixes: { 'Add a `.claude-plugin/plugin.json` that points to `mcp.json`': 'unsafe' },
    why: 'A client that uses its own manifest also uses its own locations for skills and servers.',
    failing: withServer(remote(), GREET_SKILL),
    passing: withServer(remote(), { ...GREET_SKILL, '.mcp.json': CLAUDE_SERVERS }),
    options: { client: 'claude-code' },
  },
  'client/loses-symlink': {
    means:
      'The chosen client leaves symlinks out when it installs a plugin, so the files that they point to are missing. The examples use Codex.',
    effect: 'skips',
    fixes: { 'Replace it with a copy': 'unsafe' },
    why: 'A client copies a plugin when it installs it, and the specification does not say that the copy keeps symlinks.',
    failing: plugin({ 'skills/greet': { link: '../shared/greet' }, 'shared/greet/SKILL.md': greet() }),
    passing: SOUND,
    options: { client: 'codex' },
  },
  'client/cannot-start': {
    means:
      'The chosen client lists this server or hook, but cannot start it as the author intended. The examples use Codex, and a server that expects `${API_KEY}` to be expanded.',
    effect: 'loads',
    why: 'A client checks a server’s fields when it loads a plugin. It finds out whether the server runs only when it starts it.',
    failing: withServer(local({ env: { API_KEY: '${API_KEY}' } })),
    passing: withServer(local()),
    options: { client: 'codex' },
  },
  'client/cuts-short': {
    means:
      'The chosen client loads this, but loses a part of it, such as the end of a long skill or one handler of a hook. The examples use Codex, and a skill of more than 8,000 bytes.',
    effect: 'loads',
    why: 'The client still lists it, so its users cannot see that something is missing.',
    failing: withSkill(greet() + 'Greet the user by name, and ask what they need.\n'.repeat(200)),
    passing: SOUND,
    options: { client: 'codex' },
  },
  'client/needs': {
    means:
      'This works in the chosen client once its user sets a variable or a setting, or signs in. The examples use Claude Code, and a server that takes a token from the environment.',
    effect: 'loads',
    why: 'A secret does not belong in a plugin, so each user has to supply their own.',
    failing: withServer(remote(), { '.mcp.json': claudeServers(TOKEN) }),
    passing: withServer(remote(), { '.mcp.json': CLAUDE_SERVERS }),
    options: { client: 'claude-code' },
  },
  'client/remark': {
    means:
      'The chosen client loads this, but not quite as its author may expect. The examples use Claude Code, and a command with the same name as a skill.',
    effect: 'loads',
    why: 'Nothing is dropped, so it does not count as a loss.',
    failing: plugin({ ...GREET_SKILL, 'commands/greet.md': command() }),
    passing: plugin({ ...GREET_SKILL, 'commands/wave.md': command() }),
    options: { client: 'claude-code' },
  },
  'client/turned-off': {
    means:
      'The manifest that the chosen client reads turns this type of component off. The examples use Codex, and an empty `hooks` object in its namespace.',
    effect: 'ignores',
    why: 'The author chose this, so it does not count as a loss.',
    failing: { ...HOOKS, ...withManifest({ extensions: { 'com.openai': { hooks: {} } } }) },
    passing: { ...HOOKS, ...withManifest({ extensions: { 'com.openai': { hooks: './hooks/hooks.json' } } }) },
    options: { client: 'codex' },
  },
  'client/unknown': {
    means:
      'We cannot say what the chosen client does here. Either we know only that it claims to support the format, and real clients differ on this point, or the result depends on something that this tool does not read. The examples use Cursor.',
    effect: 'unknown',
    why: 'This tool does not guess, because a guess would look like a tested result.',
    failing: withSkill(skill('greet', 'Greets: the user.')),
    passing: SOUND,
    options: { client: 'cursor' },
  },
};

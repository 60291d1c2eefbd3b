import { schemaId } from '../../core/spec/identifiers.ts';
import { greet, mcp, plugin, remote, withManifest, withServer, withSkill } from '../samples.ts';
import type { Explanations } from './explanation.ts';

const PICKS_RULES =
  'A client picks its rules by this exact text, and never fetches it. Without a match it cannot know what the other fields mean.';
const ONLY_TYPES = 'Only the type of this field is binding, so that no plugin is lost over a matter of style.';
const CLAUDE_MANIFEST = { '.claude-plugin/plugin.json': '{ "name": "demo" }\n' };

export const MANIFEST_RULES: Explanations<'manifest' | 'extension' | 'ignored'> = {
  'manifest/missing': {
    means:
      'The top of the plugin has no file named exactly `plugin.json`. A manifest in a dot-folder, in a subfolder or in another letter case does not count.',
    effect: 'rejects',
    why: 'With one fixed place for the manifest, no client needs to know any other client’s layout.',
    failing: CLAUDE_MANIFEST,
    passing: plugin(CLAUDE_MANIFEST),
  },
  'manifest/no-schema': {
    means:
      'The manifest does not say which version of the specification it is written for. In most JSON files `$schema` is a hint for editors; here it is required.',
    effect: 'rejects',
    fixes: { 'Add `$schema`': 'safe' },
    why: PICKS_RULES,
    failing: withManifest({ $schema: undefined }),
    passing: plugin(),
  },
  'manifest/wrong-schema': {
    means:
      '`$schema` is not the identifier of any version’s manifest. A single character counts, and so does `http` for `https`.',
    effect: 'rejects',
    fixes: { 'Use the 1.0.0 identifier': 'safe' },
    why: PICKS_RULES,
    failing: withManifest({ $schema: schemaId('plugin').replace('https', 'http') }),
    passing: plugin(),
  },
  'manifest/unsupported-version': {
    means:
      '`$schema` names a version of the specification that is not published. Often the author put the plugin’s own version there.',
    effect: 'rejects',
    fixes: { 'Use the 1.0.0 identifier': 'unsafe' },
    why: 'A later version may give a field a new meaning, so a client that lacks it must not guess.',
    failing: withManifest({ $schema: schemaId('plugin', '2.3.0') }),
    passing: withManifest({ version: '2.3.0' }),
  },
  'manifest/draft-version': {
    means:
      '`$schema` names 1.1.0, which is a working draft. The playground can preview what a client of that draft would do.',
    effect: 'rejects',
    fixes: { 'Use the 1.0.0 identifier': 'unsafe' },
    why: 'A client loads only the versions that it implements, and a draft can still change.',
    failing: withManifest({ $schema: schemaId('plugin', '1.1.0') }),
    passing: plugin(),
  },
  'manifest/no-name': {
    means: 'The manifest has no `name`. That and `$schema` are its only required fields.',
    effect: 'rejects',
    why: 'A client needs something to list the plugin under, and the folder’s name changes with how it was downloaded.',
    failing: withManifest({ name: undefined }),
    passing: plugin(),
  },
  'manifest/invalid-name': {
    means:
      'A name has 1 to 64 characters from `a-z`, `0-9`, `-` and `.`. It starts and ends with a letter or digit, and has no `--` or `..`.',
    effect: 'rejects',
    fixes: { 'Change to `my-plugin`': 'safe' },
    why: 'Such a name can stand in a path, a URL or a command on any system without escaping.',
    failing: withManifest({ name: 'My_Plugin' }),
    passing: withManifest({ name: 'my-plugin' }),
  },
  'manifest/wrong-type': {
    means:
      'A known field holds the wrong kind of value. `author` is an object and `keywords` a list of texts. The rest of the metadata is text, and `null` is not text.',
    effect: 'rejects',
    fixes: { 'Make it an object': 'safe' },
    why: 'The manifest forgives only two faults: an unknown field, and an `extensions` that is not an object. Any other leaves clients to guess, and they would guess differently.',
    failing: withManifest({ author: 'Docs Team <docs@example.com>' }),
    passing: withManifest({ author: { name: 'Docs Team', email: 'docs@example.com' } }),
  },
  'manifest/unknown-author-field': {
    means: '`author` has a field other than `name`, `email` and `url`.',
    effect: 'rejects',
    fixes: { 'Remove `github`': 'unsafe' },
    why: 'An unknown field is forgiven only at the top of the manifest. One level down it is an ordinary schema fault.',
    failing: withManifest({ author: { name: 'Docs Team', github: 'docs' } }),
    passing: withManifest({ author: { name: 'Docs Team', url: 'https://example.com/docs' } }),
  },
  'manifest/unknown-field': {
    means:
      'The manifest has a top-level field that the specification does not list. The plugin still loads, but it does not conform, and the field has no effect.',
    effect: 'ignores',
    fixes: { 'Move under `com.example.client`': 'unsafe', 'Remove `category`': 'unsafe' },
    why: 'A closed list catches typing slips, and stops clients from claiming field names. Forgiving the fault keeps one stray field from costing the user a whole plugin.',
    failing: withManifest({ category: 'writing' }),
    passing: withManifest({ extensions: { 'com.example.client': { category: 'writing' } } }),
  },
  'manifest/extensions-not-an-object': {
    means:
      '`extensions` is a list, `null` or something else that is not an object. The plugin still loads, but it does not conform.',
    effect: 'ignores',
    fixes: { 'Remove `extensions`': 'unsafe' },
    why: 'Nothing portable depends on `extensions`, so the portable parts can load without it.',
    failing: withManifest({ extensions: ['com.example.client'] }),
    passing: withManifest({ extensions: { 'com.example.client': {} } }),
  },
  'manifest/extension-not-an-object': {
    means: 'A namespace in `extensions` holds a value that is not an object.',
    effect: 'rejects',
    why: 'Each namespace must hold an object, and this fault is not one of the two that the manifest forgives.',
    dispute:
      '§5.2 makes every other schema fault fatal, and this tool follows it, as do Hermes and the 1.1.0 draft. But §8.1 tells a client not to validate the values of namespaces that it lacks, and Codex, VS Code, OpenClaw and NanoClaw load such a plugin.',
    failing: withManifest({ extensions: { 'com.example.client': true } }),
    passing: withManifest({ extensions: { 'com.example.client': { enabled: true } } }),
  },
  'manifest/version-not-semver': {
    means: '`version` is not of the form `1.2.3`. Any text is allowed.',
    effect: 'loads',
    why: 'A client may compare versions to offer an update, and Semantic Versioning gives them an order.',
    failing: withManifest({ version: 'spring-2' }),
    passing: withManifest({ version: '2.0.0' }),
  },
  'manifest/license-not-spdx': {
    means: '`license` is not an SPDX identifier or expression. Any text is allowed, but tools recognise only those.',
    effect: 'loads',
    why: ONLY_TYPES,
    failing: withManifest({ license: 'Apache 2' }),
    passing: withManifest({ license: 'Apache-2.0' }),
  },
  'manifest/odd-address': {
    means:
      '`homepage`, `repository` or `author.url` is not a full URL, or `author.email` is not an email address. A client may be unable to link to it.',
    effect: 'loads',
    why: ONLY_TYPES,
    failing: withManifest({ homepage: 'example.com' }),
    passing: withManifest({ homepage: 'https://example.com' }),
  },
  'extension/namespace': {
    means:
      'Data in `extensions`, or a top-level folder, is named with a reverse domain. It belongs to the client with that namespace, and no other client looks inside.',
    effect: 'ignores',
    why: 'Each client can add features without asking anyone for a name, and without breaking the plugin elsewhere.',
    failing: withManifest({ extensions: { 'com.example.client': { icon: 'tag' } } }),
    passing: plugin(),
  },
  'extension/not-reverse-domain': {
    means: 'A key of `extensions` is not two or more labels joined by periods.',
    effect: 'ignores',
    why: 'A domain has one owner, so two clients never pick the same namespace.',
    dispute:
      '§8 requires a reverse domain, so a client could call this a fault. It gives no grammar for one, and the official schema takes any key, so this tool only warns.',
    failing: withManifest({ extensions: { myclient: {} } }),
    passing: withManifest({ extensions: { 'com.example.myclient': {} } }),
  },
  'ignored/wrong-name': {
    means:
      'Something at the top is named almost like `skills` or `mcp.json`, such as `Skills` or `MCP.json`. It may seem to work on a disk that ignores case, and will not elsewhere.',
    effect: 'ignores',
    fixes: { 'Move to `skills`': 'safe' },
    why: 'Components are found by fixed names alone, so that every client finds the same ones.',
    failing: plugin({ 'Skills/greet/SKILL.md': greet() }),
    passing: withSkill(greet()),
  },
  'ignored/dot-mcp-only': {
    means:
      'The servers are in `.mcp.json`, where Claude Code and Codex keep them in their own layouts, and there is no `mcp.json`.',
    effect: 'ignores',
    why: 'Servers are read from one file only, so there is never a question of which file wins.',
    failing: plugin({ '.mcp.json': mcp({ tools: remote() }) }),
    passing: withServer(remote()),
  },
  'ignored/other-layout': {
    means:
      'A client’s own manifest, or a `.mcp.json`, stands beside the portable files. That is allowed, and lets one folder serve both.',
    effect: 'ignores',
    why: 'A plugin has exactly one portable manifest, and no other file can change what it says.',
    failing: plugin(CLAUDE_MANIFEST),
    passing: plugin(),
  },
  'ignored/other-component': {
    means:
      'The plugin has commands, agents, hooks, rules or the like. Version 1.0.0 has just two component types: skills and MCP servers.',
    effect: 'ignores',
    why: 'Those two had specifications of their own and wide support. The rest still differ too much between clients.',
    failing: plugin({ 'commands/greet.md': 'Say hello to the user.\n' }),
    passing: withSkill(greet()),
  },
};

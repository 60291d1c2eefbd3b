import { schemaId } from '../../core/spec/identifiers.ts';
import { greet, mcp, plugin, remote, withManifest, withServer, withSkill } from '../samples.ts';
import type { Explanations } from './explanation.ts';

const PICKS_RULES =
  'A client picks its rules by comparing this exact string, and never fetches the URL. Without a match it cannot know what the other fields mean.';
const ONLY_TYPES =
  'The specification requires only that this field is a string, so that no plugin is rejected over a matter of style.';
const CLAUDE_MANIFEST = { '.claude-plugin/plugin.json': '{ "name": "demo" }\n' };

export const MANIFEST_RULES: Explanations<'manifest' | 'extension' | 'ignored'> = {
  'manifest/missing': {
    means:
      'The top of the plugin has no file named exactly `plugin.json`. A manifest in a dot-folder, in a subfolder or with different capitalisation does not count.',
    effect: 'rejects',
    why: 'With one fixed place for the manifest, no client needs to know where other clients keep theirs.',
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
      '`$schema` is not the manifest’s schema URL in any version. It must match exactly: even `http` instead of `https` is an error.',
    effect: 'rejects',
    fixes: { 'Use the 1.0.0 schema URL': 'safe' },
    why: PICKS_RULES,
    failing: withManifest({ $schema: schemaId('plugin').replace('https', 'http') }),
    passing: plugin(),
  },
  'manifest/unsupported-version': {
    means:
      '`$schema` names a version of the specification that is not published. Often the author put the plugin’s own version there.',
    effect: 'rejects',
    fixes: { 'Use the 1.0.0 schema URL': 'unsafe' },
    why: 'A later version may give a field a new meaning, so a client that does not support that version must not guess.',
    failing: withManifest({ $schema: schemaId('plugin', '2.3.0') }),
    passing: withManifest({ version: '2.3.0' }),
  },
  'manifest/draft-version': {
    means:
      '`$schema` names 1.1.0, which is a working draft. The playground can preview what a client of that draft would do.',
    effect: 'rejects',
    fixes: { 'Use the 1.0.0 schema URL': 'unsafe' },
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
    why: 'Such a name can be used in a path, a URL or a command on any system without escaping.',
    failing: withManifest({ name: 'My_Plugin' }),
    passing: withManifest({ name: 'my-plugin' }),
  },
  'manifest/wrong-type': {
    means:
      'A known field has the wrong type. `author` must be an object, and `keywords` an array of strings. The other metadata fields must be strings, and `null` is not a string.',
    effect: 'rejects',
    fixes: { 'Make it an object': 'safe' },
    why: 'A client tolerates only two errors in the manifest: an unknown field, and an `extensions` that is not an object. With any other error clients would have to guess, and they would guess differently.',
    failing: withManifest({ author: 'Docs Team <docs@example.com>' }),
    passing: withManifest({ author: { name: 'Docs Team', email: 'docs@example.com' } }),
  },
  'manifest/unknown-author-field': {
    means: '`author` has a field other than `name`, `email` and `url`.',
    effect: 'rejects',
    fixes: { 'Remove `github`': 'unsafe' },
    why: 'A client tolerates an unknown field only at the top level of the manifest. Inside `author` it is an ordinary schema error.',
    failing: withManifest({ author: { name: 'Docs Team', github: 'docs' } }),
    passing: withManifest({ author: { name: 'Docs Team', url: 'https://example.com/docs' } }),
  },
  'manifest/unknown-field': {
    means:
      'The manifest has a top-level field that the specification does not list. The plugin still loads, but it does not conform, and the field has no effect.',
    effect: 'ignores',
    fixes: { 'Move under `com.example.client`': 'unsafe', 'Remove `category`': 'unsafe' },
    why: 'A fixed list of fields catches typos, and stops clients from claiming field names. Clients tolerate the error so that one extra field does not cost the user the whole plugin.',
    failing: withManifest({ category: 'writing' }),
    passing: withManifest({ extensions: { 'com.example.client': { category: 'writing' } } }),
  },
  'manifest/extensions-not-an-object': {
    means:
      '`extensions` is an array, `null` or something else that is not an object. The plugin still loads, but it does not conform.',
    effect: 'ignores',
    fixes: { 'Remove `extensions`': 'unsafe' },
    why: 'Skills and servers do not depend on `extensions`, so they can load without it.',
    failing: withManifest({ extensions: ['com.example.client'] }),
    passing: withManifest({ extensions: { 'com.example.client': {} } }),
  },
  'manifest/extension-not-an-object': {
    means: 'A namespace in `extensions` has a value that is not an object.',
    effect: 'rejects',
    why: 'Each namespace must be an object. A client tolerates only two errors in the manifest (an unknown field, and an `extensions` that is not an object), and this is neither.',
    dispute:
      '§5.2 makes every other schema error fatal, and this tool follows it, as do Hermes and the 1.1.0 draft. But §8.1 tells a client not to validate the values of namespaces that it does not implement, and Codex, VS Code, OpenClaw and NanoClaw load such a plugin.',
    failing: withManifest({ extensions: { 'com.example.client': true } }),
    passing: withManifest({ extensions: { 'com.example.client': { enabled: true } } }),
  },
  'manifest/version-not-semver': {
    means: '`version` is not of the form `1.2.3`. Any string is allowed.',
    effect: 'loads',
    why: 'A client may compare versions to offer an update, and Semantic Versioning gives them an order.',
    failing: withManifest({ version: 'spring-2' }),
    passing: withManifest({ version: '2.0.0' }),
  },
  'manifest/license-not-spdx': {
    means:
      '`license` is not an SPDX identifier or expression. Any string is allowed, but tools recognise only SPDX values.',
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
      'Data in `extensions`, or a top-level folder, is named with a reverse domain such as `com.example.client`. It belongs to the client with that namespace, and no other client looks inside.',
    effect: 'ignores',
    why: 'Each client can add features without asking anyone for a name, and without breaking the plugin elsewhere.',
    failing: withManifest({ extensions: { 'com.example.client': { icon: 'tag' } } }),
    passing: plugin(),
  },
  'extension/not-reverse-domain': {
    means:
      'A key of `extensions` is not a reverse domain: two or more labels joined by periods, such as `com.example.client`.',
    effect: 'ignores',
    why: 'A domain has one owner, so two clients never pick the same namespace.',
    dispute:
      '§8 requires a reverse domain, so a client could call this an error. But §8 gives no grammar for one, and the official schema accepts any key, so this tool only warns.',
    failing: withManifest({ extensions: { myclient: {} } }),
    passing: withManifest({ extensions: { 'com.example.myclient': {} } }),
  },
  'ignored/wrong-name': {
    means:
      'A top-level file or folder is named almost like `skills` or `mcp.json`, such as `Skills` or `MCP.json`. It may seem to work on a case-insensitive file system, but it will not work elsewhere.',
    effect: 'ignores',
    fixes: { 'Move to `skills`': 'safe' },
    why: 'Components are found by fixed names alone, so that every client finds the same ones.',
    failing: plugin({ 'Skills/greet/SKILL.md': greet() }),
    passing: withSkill(greet()),
  },
  'ignored/dot-mcp-only': {
    means:
      'The servers are in `.mcp.json`, where Claude Code and Codex keep them in their own plugin formats, and there is no `mcp.json`.',
    effect: 'ignores',
    why: 'Servers are read from one file only, so there is never a question of which file wins.',
    failing: plugin({ '.mcp.json': mcp({ tools: remote() }) }),
    passing: withServer(remote()),
  },
  'ignored/other-layout': {
    means:
      'A client’s own manifest, or a `.mcp.json`, is next to the Agent Plugins files. That is allowed, and lets one folder work in both formats.',
    effect: 'ignores',
    why: 'A plugin has exactly one Agent Plugins manifest, and no other file can change what it says.',
    failing: plugin(CLAUDE_MANIFEST),
    passing: plugin(),
  },
  'ignored/other-component': {
    means:
      'The plugin has commands, agents, hooks, rules or the like. Version 1.0.0 has just two component types: skills and MCP servers.',
    effect: 'ignores',
    why: 'Those two had specifications of their own and wide support. The other types still differ too much between clients.',
    failing: plugin({ 'commands/greet.md': 'Say hello to the user.\n' }),
    passing: withSkill(greet()),
  },
};

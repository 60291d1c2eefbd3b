// A client's PATH is empty, it has no network, and the one program here does nothing. So no server really starts.
import { SCRIPT } from '../../../src/content/samples.ts';
import type { Fields } from '../../../src/content/samples.ts';
import { schemaId } from '../../../src/core/spec/identifiers.ts';
import type { Dice } from './dice.ts';
import { jsonText, pathTo } from './part.ts';
import type { Part } from './part.ts';

const ADDRESS = 'https://mcp.example.invalid/mcp';

function serverOf(dice: Dice, isPortable: boolean): Fields {
  const root = isPortable === dice.chance(0.9) ? '${PLUGIN_ROOT}' : '${CLAUDE_PLUGIN_ROOT}';
  const extra = dice.vary<Fields>({}, 0.15, [
    { description: 'Looks things up.' },
    { disabled: true },
    { enabled: false },
    { timeout: 30_000 },
    { timeout: '30s' },
    { tools: ['*'] },
  ]);
  if (dice.chance(0.4)) {
    const type = dice.vary(isPortable ? 'streamable-http' : 'http', 0.3, ['http', 'streamable-http', 'sse', 'remote']);
    const more = dice.vary<Fields>({}, 0.4, [
      { type: undefined },
      { headers: { Authorization: 'Bearer ${API_TOKEN}' } },
      { headers: { 'X-Team': 'docs' } },
      { bearer_token_env_var: 'API_TOKEN' },
      { url: '${DOCS_URL}' },
      { url: ADDRESS.replace('https', 'http') },
      { url: undefined, serverUrl: ADDRESS },
    ]);
    return { type, url: ADDRESS, ...more, ...extra };
  }
  const program = dice.pick<Fields>([
    { command: 'example-server', args: ['--stdio'] },
    { command: 'sh', args: [`${root}/bin/server`] },
    { command: isPortable ? './bin/server' : `${root}/bin/server` },
  ]);
  const more = dice.vary<Fields>({}, 0.4, [
    { env: { API_TOKEN: '${API_TOKEN}' } },
    { env: { LEVEL: '${LEVEL:-info}' } },
    { env: { PORT: 8080 } },
    { args: '--stdio' },
    { args: ['--port', 8080] },
    { command: 'example-server --stdio' },
    { command: ['example-server', '--stdio'] },
    { command: undefined },
    { cwd: root },
    { cwd: '.' },
    { type: 'local' },
  ]);
  return { type: dice.chance(isPortable ? 0.9 : 0.3) ? 'stdio' : undefined, ...program, ...more, ...extra };
}

/** `isPortable`: the plugin has a portable manifest. `hasOwn`: it has a client's. */
export function serversOf(dice: Dice, isPortable: boolean, hasOwn: boolean): Part {
  const serversFor = (isForPortable: boolean): Fields => {
    const names = dice.some(['docs', 'search', 'issue-tracker', 'my_db', 'Acme API'], 3);
    return Object.fromEntries(names.map((name) => [name, serverOf(dice, isForPortable)]));
  };
  const ownFile = (): string => {
    const servers = serversFor(false);
    return jsonText(dice, dice.vary<object>({ mcpServers: servers }, 0.3, [servers, servers, { servers }]), 0.06);
  };
  const portableFile = (): string => {
    const $schema = dice.chance(0.92) ? schemaId('mcp') : undefined;
    return jsonText(dice, { $schema, mcpServers: serversFor(true) }, 0.06);
  };
  const ownPart = dice.vary((): Part => ({ files: { '.mcp.json': ownFile() } }), 0.55, [
    () => ({ files: { '.mcp.json': ownFile() }, declared: pathTo(dice, '.mcp.json') }),
    () => ({ files: { 'mcp.json': ownFile() }, declared: pathTo(dice, 'mcp.json') }),
    () => ({ files: { 'config/mcp.json': ownFile() }, declared: [pathTo(dice, 'config/mcp.json')] }),
    () => ({ files: { 'config/mcp.json': ownFile(), '.mcp.json': ownFile() }, declared: './config/mcp.json' }),
    () => ({ files: {}, declared: serversFor(false) }),
    () => ({ files: { '.mcp.json': ownFile() }, declared: serversFor(false) }),
    () => ({ files: { 'mcp.json': ownFile(), '.mcp.json': { link: 'mcp.json' } } }),
  ]);
  const { files, declared }: Part = hasOwn || !isPortable || dice.chance(0.3) ? ownPart() : { files: {} };
  const portable = isPortable && dice.chance(0.9) && { 'mcp.json': portableFile() };
  return { files: { 'bin/server': SCRIPT, ...files, ...portable }, declared };
}

// What may leave the page or the command line. Every secret here is made up.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXPLANATIONS } from '../../../../src/content/rules/index.ts';
import {
  greet,
  local,
  manifest,
  mcp,
  plugin,
  remote,
  withManifest,
  withServer,
  withSkill,
} from '../../../../src/content/samples.ts';
import { filesOf, inMemory } from '../../../../src/core/base/files/memory.ts';
import type { FileLiterals } from '../../../../src/core/base/files/memory.ts';
import { EMPTY_FOLDER } from '../../../../src/core/base/files/tree.ts';
import { loadPlugin } from '../../../../src/core/index.ts';
import { randomSpans } from '../../../../src/core/masking/words.ts';
import { findingsIn } from '../../../../src/core/report/outcomes.ts';
import { comparePlugins } from '../../../../src/core/tools/compare/compare.ts';
import { reviewPlugin } from '../../../../src/core/tools/review/review.ts';
import { shareLinks } from '../../../../src/sources/link/share.ts';
import * as any from '../../../support/arbitraries.ts';
import { cli, scratchFolder, writeFolder } from '../../../support/disk.ts';
import { contentsOf, load, rulesOf } from '../../../support/plugins.ts';

const TOKEN = 'Qm7vT2xK9pL4wN8cR5yB3hF6';
const HEX = '4be19c70d2a8f6135e0b7c94a1d3f8e2';
const COMMIT = `${HEX}0a1b2c3d`;

const args = (...list: string[]) => withServer(local({ args: list }));
const env = (name: string, value: unknown) => withServer(local({ env: { [name]: value } }));
const header = (name: string, value: string) => withServer(remote({ headers: { [name]: value } }));
const url = (address: string) => withServer(remote({ url: address }));
const command = (line: string) => withServer(local({ command: line }));
const extension = (data: object) => withManifest({ extensions: { 'com.example.client': data } });
const hook = (handler: object, path = 'hooks/hooks.json') =>
  plugin({ [path]: JSON.stringify({ hooks: { SessionStart: [{ matcher: 'Edit|Write', hooks: [handler] }] } }) });
const body = (text: string) => withSkill(`${greet()}${text}\n`);
const launch = (line: string) => withServer(local({ command: line.split(' ')[0], args: line.split(' ').slice(1) }));
const file = (path: string, text: string | Uint8Array) => plugin({ [path]: text });

async function sentOn(literals: FileLiterals) {
  const files = filesOf(literals);
  const links = await shareLinks(files, {});
  return {
    links: JSON.stringify(await Promise.all(links.map(({ root = EMPTY_FOLDER }) => contentsOf(inMemory(root))))),
    report: JSON.stringify(await loadPlugin(files)),
    diff: JSON.stringify(await comparePlugins(filesOf(plugin()), files)),
    changesResult: links.some(({ changesResult }) => changesResult),
  };
}

test.each<[secret: string, files: FileLiterals]>([
  [HEX, url(`https://example.com/k-${HEX}/mcp`)],
  [HEX, url(`https://${HEX}.example.com/mcp`)],
  [HEX, url(`http://${HEX}.example.com/mcp`)],
  [TOKEN, url(`https://example.com/mcp?code=${TOKEN}`)],
  [TOKEN, url(`https://example.com/mcp?${TOKEN}`)],
  [TOKEN, url(`https://example.com/mcp#${TOKEN}`)],
  [TOKEN, url(`https://example.com/mcp?key=${TOKEN}#top`)],
  [TOKEN, url(`https://${TOKEN}@example.com/mcp`)],
  [TOKEN, url(`example.com/${TOKEN}`)],
  [TOKEN, url(`\${BASE}/mcp?k=${TOKEN}`)],
  ['otter', url('https://example.com/mcp?apikey=otter')],
  ['otter', url('https://example.com/mcp;auth=otter')],
  ['otter', url('https://me:otter@example.com/mcp')],
  [TOKEN, header('X-Team', TOKEN)],
  [TOKEN, header('X-Team', ` ${TOKEN}日本`)],
  [TOKEN, header('Authorization', `Bearer ${TOKEN}\r\nX-Role: admin`)],
  [TOKEN, header(`Bearer ${TOKEN}`, '')],
  ['otter', header('Authorization', 'Bearer otter')],
  ['otter', header('Cookie', 'id=otter; theme=dark')],
  [TOKEN, args('-k', TOKEN)],
  [TOKEN, args(TOKEN)],
  [TOKEN, args(`--${TOKEN}`)],
  [TOKEN, args(`\${PLUGIN_ROOT}/${TOKEN}`)],
  [TOKEN, args(`${TOKEN}.js`)],
  [TOKEN, args(`${TOKEN}@1.2.3`)],
  [COMMIT, args(COMMIT)],
  [COMMIT, args(`me@${COMMIT}`)],
  [COMMIT, args(`https://example.com/mcp#${COMMIT}`)],
  ['Gr33nKettle', args('-pGr33nKettle')],
  ['otter', args('-potter')],
  ['otter', args('-p', 'otter')],
  ['otter', args('--pass', 'otter')],
  ['otter', args('--db-password=otter')],
  ['otter', args('-u', 'admin:otter')],
  ['otter', args('-e', 'DB_PASSWORD=otter')],
  ['otter', args('--header', 'X-Api-Key:otter')],
  ['otter', args('--header', 'X-Auth: otter')],
  ['otter', args('-c', 'mysql -u root --password otter && echo done')],
  ['otter', args('--config', '{"word":"otter"}')],
  ['hunter2', args('hunter2')],
  ['admin@123', args('admin@123')],
  ['unnyHill7', args('postgresql://u:$unnyHill7@db/x')],
  ['otter', args('postgresql://u:blue/otter@db/x')],
  ['otter', args('jdbc:mysql://db/x?user=me&password=otter')],
  ['otter', env('WALLET_WORDS', 'blue otter nine')],
  ['otter', env('WALLET_WORDS', 'blue-otter-nine-candle')],
  ['my_plain_pw', env('DB_PASSWORD', 'my_plain_pw')],
  ['otter', env('DB_PASSWORD', 'a"b\\c otter')],
  ['otter', env('DB', 'Server=db;Word=otter')],
  ['otter', env('KEY', '${KEY:-otter}')],
  ['otter', env('KEY', '${PREFIX}otter')],
  ['4711', env('PIN', '4711')],
  ['4711', env('PIN', 4711)],
  ['4111111111111111', env('CARD', '4111111111111111')],
  ['Summer2024', env('LOGIN', 'Summer2024!')],
  ['!@#', env('WORD', '!@#$%^&*')],
  ['пароль', env('WORD', 'пароль')],
  ['wJalrXUtnFEMI', env('A', 'wJalrXUtnFEMI/K7MDENG/bPxRfiCYzq')],
  ['7c9e6679', env('A', '7c9e6679-7425-40de-944b-e07fc1f90ae7')],
  [TOKEN, env('KEY', `\${${TOKEN}}`)],
  [TOKEN, env(TOKEN, '')],
  [TOKEN, withServer(local({ cwd: `/home/${TOKEN}` }))],
  [TOKEN, withServer({ type: TOKEN })],
  ['otter', command('/usr/bin/mysql -potter')],
  ['otter', command('./run --token otter')],
  ['otter', command('${PLUGIN_ROOT}/run --token otter')],
  ['otter', command('KEY=otter node s.js')],
  ['otter', withServer(local({ oauth: { clientSecret: 'otter' } }))],
  ['otter', withServer(local({ credentials: { first: 'otter' } }))],
  ['otter', extension({ words: ['blue otter nine'] })],
  ['otter', extension({ account: { pin: 'otter' } })],
  [TOKEN, withManifest({ version: TOKEN, homepage: `https://example.com/${TOKEN}`, license: TOKEN })],
  ['otter', file('mcp.json', '{ "mcpServers": { "a": { "env": { "A":\n"blue otter" ')],
  ['otter', file('mcp.json', "{ 'mcpServers': { 'a': { 'env': { 'A': 'blue otter' } } } }")],
  ['otter', file('mcp.json', '{ "mcpServers": { "a": { "env": { "A": "C:\\Users\\otter x" } } } }')],
  ['otter', file('mcp.json', mcp({}).replace('{', '{ // "A": "blue otter"'))],
  ['otter', file('mcp.json', mcp({ a: local({ env: { A: 'é\u0007otter' } }) }).replace('é', '\\u00e9'))],
  ['otter', file('mcp.json', Buffer.from(`\uFEFF${mcp({ a: local({ env: { A: 'blue otter' } }) })}`, 'utf16le'))],
  ['otter', file('.mcp.json', '{ "a": { "command": "node", "note": "blue otter" } }')],
  ['otter', file('gemini-extension.json', '{ "mcpServers": { "a": { "env": { "A": "blue otter" } } } }')],
  ['otter', file('hooks/hooks.json', '{ "hooks": { "Stop": [{ "command": "notify --token otter" }] } }')],
  [
    'otter',
    plugin({ '.codex-plugin/plugin.json': '{ "mcpServers": "./a.json" }', 'a.json': '{ "a": { "b": "blue otter" } }' }),
  ],
  [TOKEN, file('run.py', `key = os.getenv("API_KEY", "${TOKEN}")`)],
  [TOKEN, file('a.json', `{ "a": "line\\n${TOKEN}" }`)],
  [TOKEN, withSkill(`${greet()}| Key | ${TOKEN} |`)],
  [TOKEN, withSkill(greet().replace('Greets', `Greets with ${TOKEN}`))],
  [HEX, withSkill(greet('metadata:', `  ${HEX}: a`, `  ${HEX.replace('4', '5')}: b`))],
  [TOKEN, withSkill(`${greet()}[Docs](${TOKEN}.md)`)],
  ['otter', plugin({ '.env': { link: 'settings' }, settings: 'A=otter' })],
  ['otter', file('config/.env.local', 'A=otter')],
  ['otter', file('deploy.pem', 'otter')],
  ...['SSHPASS', 'STOREPASS', 'BINDPW', 'ACCESS_CODE'].map((name): [string, FileLiterals] => [
    'otter',
    env(name, 'otter'),
  ]),
  ['Yk8vN2xLp4', header('Authorization: Bearer Yk8vN2xLp4', '')],
  ['otter', env('PASSWORD=otter', '')],
  [
    'otter',
    file('.claude-plugin/plugin.json', '{ "userConfig": { "db": { "default": "otter", "sensitive": true } } }'),
  ],
  ['otter', file('gemini-extension.json', '{ "settings": [{ "default": "otter", "envVar": "DB_PASSWORD" }] }')],
  ['FmMcp9', withSkill(greet('mcpServers:', '  db:', '    args: ["-p", "FmMcp9!"]'))],
  ['otter', withSkill(greet('mcpServers:', '  db:', '    args:', '      - --api-key', '      - otter'))],
  ['otter', withSkill(greet('mcpServers:', '  db:', '    args: ["-p", "otter"'))],
  ['k2zz', withSkill(greet('metadata:', '  password: ab9X: k2zz'))],
  ['b9Xk2', withSkill(greet('metadata:', '  password: @b9Xk2!q'))],
  ['otter', withServer(local({ command: 'node', args: ['my scripts/gone (1).js', '-p', 'otter'] }))],
  ['Kettle', { ...args('-pGr33nKettle'), 'README.md': 'Ours is Gr33nKettle.' }],
  ['Kettle', plugin({ '.env': 'PASSWORD=Gr33nKettle', 'README.md': 'Ours is Gr33nKettle.' })],
  ...['command', 'bash', 'powershell', 'linux', 'commandWindows', 'onStart', 'apiKeyHelper'].flatMap((key) =>
    ['hooks/hooks.json', '.claude-plugin/plugin.json'].map((path): [string, FileLiterals] => [
      'Winter2025',
      hook({ [key]: './login.sh admin Winter2025' }, path),
    ]),
  ),
  ['Winter2025', hook({ command: 'mysql <<EOF\nWinter2025\nEOF' })],
  ['Winter2025', hook({ command: 'X="$(login Winter2025)" ./run' })],
  ['otter', hook({ command: 'echo otter | sudo -S true' })],
  ['Winter2025', withManifest({ postInstall: './login.sh admin Winter2025' })],
  ['Winter2025', file('package.json', '{ "scripts": { "start": "login Winter2025" } }')],
  ['Winter2025', withSkill(greet('hooks:', '  Stop:', '    - command: "./login.sh \\"Winter2025\\""'))],
  ['Thistle#88', body('!`redis-cli -a Thistle#88 info`')],
  ['Thistle#88', args('Thistle#88')],
  ['Winter2025', body('```!\n./login.sh Winter2025\n```')],
  ['Winter2025', file('commands/a.toml', 'prompt = "!{./login.sh Winter2025}"')],
  ['a8f3k2m9x1', body('API key: a8f3k2m9x1')],
  ['a8f3k2m9x1', withSkill(greet().replace('Greets', 'The API key is a8f3k2m9x1. Greets'))],
  ['sunshine', body('| Password | sunshine |')],
  ['CorrectHorse', body('The password is CorrectHorse.')],
  ['Winter2025', body('The password is #Winter2025 for now.')],
  ['otter', body('The password is Winter25:otter for now.')],
  ['Winter2025', body('| Password | Winter2025!x |')],
  ['winter2025', body('| User | Password |\n| --- | --- |\n| admin | winter2025 |')],
  ['Harbor2023', env('NEO4J_LOGIN', 'neo4j/Harbor2023')],
  ['Harbor2023', launch('npx notes scott/Harbor2023@orcl')],
  ['tiger', args('scott/tiger@orcl')],
  ['Zebra91Cross', header('Authorization: Bearer Zebra91Cross', '')],
  ['Zebra91Cross', header('Bearer Zebra91Cross', '')],
  ['Xk29fLq8Zt4b', launch('npx https://dl.example.io/Xk29fLq8Zt4b/acme/notes.tgz')],
  ['eoqzvbxwmtrplh', url('https://eoqzvbxwmtrplh.m.example.net')],
  ['a9k2m7x3z1', env('TOKEN_MODEL', 'a9k2m7x3z1')],
  ['9fk2la8z', header('X-Api-Version', '9fk2la8z')],
  ['Zk2m9x7q', env('MODEL', 'gpt-4o,key=Zk2m9x7q')],
  ['k3m9x2z7', header('User-Agent', 'notes/1.0 k3m9x2z7')],
  ['Zq8w7e6r', extension({ instructions: 'admin:Zq8w7e6r' })],
  ['Hunter2024', launch('yarn add srv -- login Hunter2024')],
  ['nectarine', hook({ powershell: 'ConvertTo-SecureString "nectarine" -AsPlainText' })],
  ['correcthorse', hook({ command: 'echo correcthorse > ~/.vault-pass' })],
  ['Peach2024x', body('Log in with admin / Peach2024x first.')],
  ...['db', 'localhost:5432', '10.0.0.7'].map((host): [string, FileLiterals] => [
    'Otter7x',
    body(`Use u:Otter7x@${host} here.`),
  ]),
  ['tiger456', body('Run `sqlplus scott/tiger456` first.')],
  [TOKEN, env('MODEL', TOKEN)],
  [TOKEN, launch(`npx ${TOKEN}`)],
  [TOKEN, extension({ displayName: `Notes ${TOKEN}` })],
  [TOKEN, body(`https://example.com/hooks/${TOKEN}`)],
])('%s is in no link, report or diff, and the receiver has the same result (%#)', async (secret, files) => {
  const { changesResult, ...texts } = await sentOn(files);
  expect(Object.keys(texts).filter((kind) => texts[kind].includes(secret))).toEqual([]);
  expect(changesResult).toBe(false);
});

test.each([
  ...[
    ['-y', '@acme/notes@1.2.3', 'mcp-server-fetch', 'notes@latest', 'awslabs.aws-api-mcp-server'],
    ['--port', '8080', '--timeout=30s', '-it', '--rm', '-p', '8080:80', '--tools', 'repos,issues'],
    ['${PLUGIN_ROOT}/dist/index.js', './data', '../a', '/usr/local/bin', '~/.config/a.json', 'C:\\tools\\a.exe'],
    ['-e', 'GITHUB_PERSONAL_ACCESS_TOKEN', 'ghcr.io/acme/notes:v1.2', `acme/notes@sha256:${HEX}${HEX}`],
    ['--from', `git+https://github.com/acme/notes@${COMMIT}`, `github:acme/notes#${COMMIT}`, 'rich==13.0.0'],
    ['--header', 'Authorization: Bearer ${API_KEY}', '--token', '${user_config.token}', '--api-key', '$API_KEY'],
    ['-c', 'npx -y notes@1.0.0 --stdio | tee log.txt'],
  ].map((list) => args(...list)),
  env('LOG_LEVEL', 'debug'),
  env('AWS_REGION', 'us-east-1'),
  env('MAX_TOKENS', '4096'),
  env('API_VERSION', '2024-02-15-preview'),
  env('SESSION_TIMEOUT', '30s'),
  env('AUTH_MODE', 'oauth'),
  env('BYPASS', 'all'),
  args('--size', '1280x720', '*.md'),
  withSkill(greet('mcpServers:', '  db:', '    command: npx', '    args: ["-y", notes@1.0.0]')),
  env('API_KEY', '${API_KEY}'),
  env('API_KEY', ''),
  env('GOOGLE_APPLICATION_CREDENTIALS', '${PLUGIN_DATA}/key.json'),
  env('DB', 'postgresql://${USER}:${PASSWORD}@localhost:5432/notes'),
  command('python3'),
  url('https://mcp.context7.com/v2/mcp?client=cursor'),
  url('http://[::1]:3000/mcp'),
  plugin({ 'mcp.json': mcp({ auth: local({ args: ['serve'] }) }) }),
  extension({ enabled: true, icon: './assets/icon.png', retries: 3 }),
  withSkill(
    `${greet()}Call \`getUserAccountSettings\` in src/components/Settings/index.tsx since 2026-01-15T10:30:00Z.`,
  ),
  ...[
    'npx shadcn@latest mcp',
    'npx -y @notionhq/notion-mcp-server',
    'cmd /c npx -y xcodebuildmcp',
    'uvx --from git+https://github.com/QwzxLabs/pyqgis-mcp start',
    'docker run -i --rm ghcr.io/qwzx/pgsqlmcp:pg16-alpine',
    'php artisan boost:mcp',
    'python -m qwzx_mcp.srv',
    'kubectl-mcpd serve --model llama3.1:8b',
  ].map(launch),
  url('https://mcp.deepwiki.com/mcp'),
  env('DB_HOST', 'pgsql.qwzx.co.uk:5432'),
  env('OPENAI_MODEL', 'gpt-4o-2024-08-06'),
  header('Accept', 'application/json, text/event-stream'),
  extension({ interface: { displayName: 'Research Helper', brandColor: '#10A37F', defaultPrompt: ['Sum it up'] } }),
  hook({ type: 'command', bash: 'jq -r ".tool_input.file_path // empty" | xargs npx prettier --write', timeout: 30 }),
  hook({ command: 'cd "$(git rev-parse --show-toplevel)" && make lint 2>&1 || echo "Lint has failed"' }),
  file('.claude-plugin/plugin.json', '{ "userConfig": { "site": { "default": "https://mcp.deepwiki.com" } } }'),
  hook({ command: 'mkdir -p logs && cargo test -p parser && pytest -k slow && echo "✓"' }),
  hook({ command: 'git log --format="%h %s" | grep -E "^(fix|feat)" ; date +%Y-%m-%d' }),
  launch('uvx mcp-server-time --local-timezone UTC'),
  env('AUTH', 'none'),
  url('https://github.com/n0tes42x/notes'),
  body('!`git diff HEAD~1 --stat 2>/dev/null`'),
  body(`https://www.youtube.com/watch?v=q7Xw2Lp9ZbT and https://github.com/acme/notes/blob/${COMMIT}/a.md#L3`),
  body('The password is stored with SHA-256. A token is 256-bit. Pass `--force`, and pin `rich==13.0.0`.'),
  body('Call `toBeInTheDocument` unless it says `EntityAlreadyExists`.'),
])('plainly harmless values stay as they are (%#)', async (literals) => {
  const [everything] = await shareLinks(filesOf(literals), {});
  expect(everything?.masked).toEqual([]);
  expect(await loadPlugin(filesOf(literals))).toEqual(await load(literals));
});

test('each masked value is listed whole, with its key, file and line, and likely secrets apart', async () => {
  const server = local({ args: ['--preset', 'a-b-c-d', 'postgresql://me:otter@db/x'], env: { API_TOKEN: TOKEN } });
  const [, link] = await shareLinks(filesOf({ ...body('\nAPI key: a8f3k2m9x1'), 'mcp.json': mcp({ a: server }) }), {});
  expect(
    link?.masked.map(({ value, isLikely, places: [{ key, path, line }] }) => [value, isLikely, key, `${path}:${line}`]),
  ).toEqual([
    ['a-b-c-d', false, '--preset', 'mcp.json:9'],
    ['me:otter', true, 'args', 'mcp.json:10'],
    [TOKEN, true, 'API_TOKEN', 'mcp.json:13'],
    ['a8f3k2m9x1', true, 'API key', 'skills/greet/SKILL.md:8'],
  ]);
});

test('of the samples in docs/sharing.md, these are the ones that masking gets wrong', async () => {
  const wrong: Record<string, string[]> = { leaked: [], masked: [] };
  for (const { secret, harmless, path, content } of JSON.parse(readFileSync('test/fixtures/masking.json', 'utf8'))) {
    const text = typeof content === 'string' ? content : JSON.stringify(content, undefined, 2);
    const [{ root = EMPTY_FOLDER } = {}] = await shareLinks(filesOf(file(path, text)), {});
    const sent = Object.values(await contentsOf(inMemory(root))).join('\n');
    const has = (value: string) =>
      sent.includes(typeof content === 'string' ? value : JSON.stringify(value).slice(1, -1));
    if (secret && has(secret)) wrong.leaked?.push(secret);
    if (harmless && !has(harmless)) wrong.masked?.push(harmless.slice(0, 24));
  }
  expect(wrong).toEqual({
    leaked: ['our-little-signing-secret-7', 'elePHPant4', 'Enabl3Me', 'sardine77'],
    masked: [
      'no:cacheprovider',
      'iPhone 15',
      'e3b0c44298fc1c149afbf4c8',
      'cl100k_base',
      'no:cacheprovider',
      'https://docs.google.com/',
    ],
  });
});

test('a link keeps a random-looking path that leads to a file', async () => {
  const literals = { ...args(`\${PLUGIN_ROOT}/${HEX}.js`), [`${HEX}.js`]: 'start()' };
  expect((await shareLinks(filesOf(literals), {}))[0]?.masked).toEqual([]);
});

test('no rule’s own words are masked', async () => {
  for (const { failing, options } of Object.values(EXPLANATIONS)) {
    const [sent, shown] = [await loadPlugin(filesOf(failing), options), await load(failing, options)];
    const withoutChoices = findingsIn(shown.outcome).map((finding) => ({
      ...finding,
      fixes: finding.fixes?.map((fix) => ({ ...fix, choice: undefined, copies: undefined })),
    }));
    expect(findingsIn(sent.outcome)).toEqual(withoutChoices);
  }
});

test('the page shows its user all but likely secrets', async () => {
  const files = withServer(local({ args: ['-k', HEX], env: { API_TOKEN: TOKEN } }));
  const shown = JSON.stringify([
    await load(files),
    await reviewPlugin(filesOf(files), 'owner'),
    await comparePlugins(filesOf(plugin()), filesOf(files), { audience: 'owner' }),
  ]);
  expect([shown.split(HEX).length - 1, shown.includes(TOKEN)]).toEqual([4, false]);
});

test.each([
  `npx -y ${TOKEN}@1.2.3`,
  `npx -p notes@1.2.3 notes`,
  `npx github:acme/notes#${COMMIT}`,
  `uvx --from git+https://${TOKEN}@example.com/notes.git@${COMMIT} notes`,
  'uvx --with httpx,rich==13.0.0 notes==1.0.0',
  `docker run -e API_KEY notes@sha256:${HEX}${HEX}`,
  'docker run notes:alpine',
  'docker run notes:latest',
  `go run example.com/notes@${HEX.slice(0, 12)}`,
  'deno run -A jsr:@acme/notes@1.2.3',
])('the receiver’s Review has the same pins for %s', async (line) => {
  const [program, ...rest] = line.split(' ');
  const files = filesOf(withServer(local({ command: program, args: rest })));
  const pinsOf = async (root = EMPTY_FOLDER) =>
    (await reviewPlugin(inMemory(root), 'owner')).processes.flatMap(({ fetches }) => fetches.map(({ pin }) => pin));
  expect(await pinsOf(files.root)).not.toEqual([]);
  expect(await pinsOf((await shareLinks(files, {}))[1]?.root)).toEqual(await pinsOf(files.root));
});

test('the receiver gets the warning of a likely secret, also through a second link', async () => {
  let { root } = filesOf(env('API_TOKEN', TOKEN));
  for (let hop = 0; hop < 2; hop++) {
    root = (await shareLinks(inMemory(root), {}))[1]?.root ?? EMPTY_FOLDER;
    expect(rulesOf(await loadPlugin(inMemory(root)))).toEqual(['server/likely-secret']);
  }
});

test('Convert’s lists are masked, and its zip is not', () => {
  const servers = { a: { command: `/opt/${HEX}/run` }, b: { command: 'node', args: [`\${${TOKEN}}`] } };
  const folder = writeFolder({ '.claude-plugin/plugin.json': manifest({ $schema: undefined, mcpServers: servers }) });
  const { stdout } = cli('convert', folder, '--out', `${scratchFolder()}/a.zip`);
  expect(stdout.match(/••••••/g)).toHaveLength(2);
  expect(stdout).not.toMatch(new RegExp(`${HEX}|${TOKEN}`));
});

describe('for any input', () => {
  const PIECES = [
    TOKEN,
    HEX,
    'otter',
    'a.js',
    '1234',
    'é',
    ' ',
    '/',
    './',
    '../',
    '\\',
    ':',
    '@',
    '#',
    '?',
    '=',
    '-',
    '*',
    '"',
    '\n',
    'https://',
    'http://',
    'localhost',
    'Bearer ',
    '--token',
    '${PLUGIN_ROOT}',
    '${PLUGIN_DATA}',
    '${KEY}',
    '${KEY:-',
    '}',
  ];
  const value = fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => pieces.join(''));
  const named = fc.dictionary(fc.constantFrom('A', 'PASSWORD', 'API_KEY', 'Authorization'), value, { maxKeys: 2 });
  const server = fc.oneof(
    fc
      .record(
        {
          command: fc.oneof(fc.constant('node'), value),
          args: fc.array(value, { maxLength: 3 }),
          env: named,
          cwd: value,
        },
        { requiredKeys: [] },
      )
      .map(local),
    fc
      .record(
        {
          url: fc.oneof(
            value,
            value.map((rest) => `https://example.com/${rest}`),
          ),
          headers: named,
        },
        { requiredKeys: [] },
      )
      .map(remote),
  );

  test('a token in a server reaches nothing that is sent on', () =>
    fc.assert(
      fc.asyncProperty(server, async (one) => {
        const { links, report, diff } = await sentOn(withServer(one, { 'a.js': 'start()' }));
        expect(links + report + diff).not.toContain(TOKEN);
      }),
    ));

  test('masking changes no status, error or warning', () =>
    fc.assert(
      fc.asyncProperty(
        fc.oneof(
          any.literals,
          server.map((one) => withServer(one, { 'a.js': 'start()' })),
        ),
        async (literals) => {
          expect((await shareLinks(filesOf(literals), {})).filter(({ changesResult }) => changesResult)).toHaveLength(
            0,
          );
        },
      ),
    ));

  const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
  const BASE62 = `${LETTERS}${LETTERS.toUpperCase()}0123456789`;
  test.each(['0123456789abcdef', BASE62, `${BASE62}+/`, `${BASE62}-_`, LETTERS])(
    'of random tokens of 24 characters from %s, over 99 in 100 are found in any text',
    (alphabet) => {
      const tokens = fc.sample(
        fc.noBias(fc.string({ unit: fc.constantFrom(...alphabet.split('')), minLength: 24, maxLength: 24 })),
        3000,
      );
      const missed = tokens.filter(
        (token) => !randomSpans(token, () => false).some(({ start, end }) => end - start >= 16),
      );
      expect(missed.length).toBeLessThan(30);
    },
  );
});

test('Convert does not print a password that reads as a variable', () => {
  const servers = { a: { command: 'node', env: { DB_PASSWORD: '$Tapir2024', KEY: '$API_KEY' } } };
  const folder = writeFolder({ 'gemini-extension.json': JSON.stringify({ name: 'demo', mcpServers: servers }) });
  expect(cli('convert', folder, '--out', `${scratchFolder()}/out.zip`).stdout).toContain(
    'needs `••••••` and `$API_KEY`',
  );
});

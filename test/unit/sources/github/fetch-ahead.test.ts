import { describe, expect, test } from 'vitest';
import { GREET_SKILL, plugin, SCRIPT } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { Unavailable } from '../../../../src/core/base/limits.ts';
import { loadPlugin } from '../../../../src/core/report/report.ts';
import { gitHubFileOf } from '../../../../src/sources/github/keys.ts';
import { filesIn } from '../../../../src/sources/snapshot.ts';
import { setSupplier } from '../../../../src/sources/supplier.ts';
import { filesOnly, pluginOf, revisionOf, snapshotOf } from '../../../../src/state/session/revision.ts';
import { findPlugins, summarisePlugins } from '../../../../src/worker/jobs/opening.ts';
import { standIn } from '../../../support/github-fetch.ts';

const hooks = (command: string) => JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
const prompt = (name: string) => `---\nname: ${name}\ndescription: Helps.\n---\n\nDo it.\n`;

const USUAL = {
  ...plugin(GREET_SKILL),
  '.claude-plugin/plugin.json': '{ "name": "demo", "agents": ["./team/lead.md"], "hooks": "./more.json" }',
  '.codex-plugin/plugin.json': '{ "name": "demo" }',
  '.mcp.json': '{}',
  'commands/git/ship.md': prompt('ship'),
  'com.github.copilot/agents/critic.md': prompt('critic'),
  'hooks/hooks.json': hooks('"${CLAUDE_PLUGIN_ROOT}/run.sh"'),
};
const NAMED = { 'team/lead.md': prompt('lead'), 'more.json': hooks('echo more') };
const PLUGIN: Record<string, string | typeof SCRIPT> = {
  ...USUAL,
  ...NAMED,
  'run.sh': SCRIPT,
  'README.md': 'Not needed.',
};
const ROOTS = ['a', 'b', 'c'];
const inEach = (paths: string[]) => ROOTS.flatMap((root) => paths.map((path) => `${root}/${path}`)).toSorted();

async function repository() {
  const { github, openAddress } = await standIn();
  github.add(
    'acme/tools',
    Object.fromEntries(inEach(Object.keys(PLUGIN)).map((path) => [path, PLUGIN[path.slice(2)]])),
  );
  const { root } = (await openAddress('acme/tools')).files;
  const snapshot = { root, archives: new Map(), linksUnseen: false, isArchive: true };
  return { github, open: () => findPlugins(snapshot, {}, () => undefined) };
}

/** Each trip answers all that was asked for while it was under way. */
function inTrips(fileAt: (path: string) => string | typeof SCRIPT) {
  const trips: string[][] = [];
  const arrived = new Set<string>();
  let trip: Promise<void> | undefined;
  setSupplier(async (content) => {
    const path = gitHubFileOf(content)?.path ?? '';
    if (!arrived.has(path)) {
      if (!trip) trips.push([]);
      trip ??= new Promise<void>((resolve) => setTimeout(resolve, 200)).then(() => (trip = undefined));
      trips.at(-1)?.push(path);
      await trip;
      arrived.add(path);
    }
    const file = fileAt(path);
    return Buffer.from(typeof file === 'string' ? file : file.text);
  });
  return () => trips.map((paths) => [...new Set(paths)].toSorted());
}

test('the plugins of a repository need three round trips between them, and get the counts of a folder', async () => {
  const { open } = await repository();
  const trips = inTrips((path) => PLUGIN[path.slice(2)]);
  const { counts } = await loadPlugin(filesOf(PLUGIN));
  expect((await open()).map(({ report }) => report.counts)).toEqual([counts, counts, counts]);
  expect(trips()).toEqual([Object.keys(USUAL), Object.keys(NAMED), ['run.sh']].map(inEach));
});

test.each(['ship.md', 'critic.md', 'lead.md', 'hooks.json', 'more.json', 'run.sh'])(
  'no result is given without %s',
  async (name) => {
    const { github, open } = await repository();
    github.troubles.set(`/${name}`, 503);
    await expect(open()).rejects.toBeInstanceOf(Unavailable);
  },
);

describe('a marketplace', () => {
  const market = (name: string): string =>
    JSON.stringify({
      name,
      owner: { name: 'Acme' },
      plugins: ROOTS.map((root) => ({ name: root, source: `./${root}`, strict: false, mcpServers: './servers.json' })),
    });
  const FIRST: Record<string, string> = {
    '.claude-plugin/marketplace.json': market('claude-plugins-official'),
    '.agents/plugins/marketplace.json': market('shop'),
    'shared/commands/ship.md': prompt('ship'),
    ...Object.fromEntries(inEach(['skills/greet/SKILL.md']).map((path) => [path, prompt('greet')])),
  };
  const SECOND = Object.fromEntries(inEach(['servers.json']).map((path) => [path, '{}']));

  async function opened(owner: string) {
    const { github, openAddress } = await standIn();
    github.add(`${owner}/tools`, { ...FIRST, ...SECOND, 'a/commands': { link: '../shared/commands' } });
    const { files, pin } = await openAddress(`${owner}/tools`);
    const source = { name: 'tools', plugins: 3, plugin: 'a', github: pin };
    const revision = { ...revisionOf({ ...snapshotOf(files.root), isArchive: true }), folder: 'a', source };
    return { github, revision, check: () => summarisePlugins(filesOnly(revision), ROOTS, {}, () => undefined) };
  }

  test('and its entries without a manifest need two round trips', async () => {
    const { check } = await opened('anthropics');
    const trips = inTrips((path) => FIRST[path] ?? '{}');
    await check();
    expect(trips()).toEqual([FIRST, SECOND].map((files) => Object.keys(files).toSorted()));
  });

  test.each(['marketplace.json', 'ship.md', 'servers.json'])('gives no result without %s', async (name) => {
    const { github, check } = await opened('anthropics');
    github.troubles.set(`/${name}`, 503);
    expect((await check())[0]).toEqual({ unread: expect.any(String) });
  });

  test('may have a reserved name only in its owner’s repository', async () => {
    async function loadedIn(owner: string) {
      const { revision, check } = await opened(owner);
      const results = [await loadPlugin(filesIn(pluginOf(revision))), (await check())[0]];
      return results.map(
        (one) => 'counts' in one && one.counts.some(({ client, loaded }) => client === 'claude-code' && loaded > 0),
      );
    }
    expect([await loadedIn('anthropics'), await loadedIn('acme')]).toEqual([
      [true, true],
      [false, false],
    ]);
  });
});

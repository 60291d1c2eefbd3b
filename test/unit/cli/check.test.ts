import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { greet, plugin, remote, withManifest, withServer, withSkill } from '../../../src/content/samples.ts';
import type { FileLiterals } from '../../../src/core/base/files/memory.ts';
import { CLI, writeFolder } from '../../support/disk.ts';
import { under } from '../../support/repository.ts';
import { zipOf } from '../../support/zips.ts';

const FORMATS = ['text', 'json', 'github', 'sarif', 'markdown'];

const checkIn = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [CLI, 'check', ...args], { cwd, encoding: 'utf8', env: {} });
const check = (files: FileLiterals, ...args: string[]) => checkIn(writeFolder(files), ...args);

const faulty = withSkill(greet(), 'hello');
const warned = withSkill(greet('model: fast'));
const several = { ...under('a', faulty), ...under('b', warned), ...under('c', warned) };

describe('several plugins', () => {
  test('name each rule once, errors first, and each plugin’s verdict and counts', () => {
    const { status, stdout } = check(several, '--recursive', '.');
    expect(status).toBe(1);
    expect(stdout.match(/skill\/[\w-]+/g)).toEqual(['skill/name-mismatch', 'skill/unknown-field']);
    expect(stdout).toMatch(/^ {2}b\/skills\/greet\/SKILL.md:4:1 .*\n {2}c\/skills\/greet\/SKILL.md:4:1 /m);
    expect(stdout).toMatch(/^✗ a +Does not conform, 1 error +0 of 1 +1 of 1/m);
    expect(stdout).toContain('Conforming: 2 of 3 plugins. Found 1 error and 2 warnings.');
  });

  test('list every place only for what fails the check', () => {
    const many = Object.assign({}, ...Array.from({ length: 12 }, (_one, index) => under(`p${index}`, warned)));
    const places = (text: string) => text.match(/SKILL\.md:4:1/g)?.length;
    const { stdout } = check(many, '--recursive', '.');
    expect([places(stdout), stdout]).toEqual([10, expect.stringContaining('And 2 more.')]);
    expect(places(check(many, '--recursive', '--fail-on', 'warning', '.').stdout)).toBe(12);
  });
});

describe('a plugin in another format', () => {
  const claude = { '.claude-plugin/plugin.json': '{"name":"own"}', 'skills/greet/SKILL.md': greet() };
  const lossy = { ...claude, 'commands/run.md': '---\ndescription: Runs.\n---\nRun $ARGUMENTS.\n' };

  test('gets the clients’ answer first, and advice that makes the check pass', () => {
    const { status, stdout } = check(lossy, '.');
    expect(stdout.split('\n')[1]).toMatch(/Codex loses parts\. It is not in the Agent Plugins format yet\.$/);
    expect(stdout).toMatch(/^`run`: Codex .*\$ARGUMENTS/m);
    expect(stdout).not.toMatch(/rejected|Not reached|^error/m);
    const advice = /instead, add `(.*?)`/.exec(stdout)?.[1] ?? '';
    expect([status, check(lossy, '.', ...advice.split(' ')).status]).toEqual([1, 0]);
  });

  test('has the specification’s verdict with --client full', () => {
    expect(check(claude, '.', '--client', 'full').stdout).toContain('The plugin is rejected, so nothing loads.');
  });

  test('is not counted against those that claim the format', () => {
    const others = { ...under('a', claude), ...under('b', lossy) };
    const { stdout } = check(others, '--recursive', '.');
    expect(stdout).toMatch(/^Of 2 plugins, all load whole in .*, 1 in Codex\. They are not in/);
    expect(stdout).not.toMatch(/Conforming|✗|manifest\/missing/);
    expect(check({ ...under('a', claude), ...under('b', plugin()) }, '--recursive', '.').stdout).toContain(
      'Conforming: 1 of 1 plugin. 1 of 2 plugins is not in the Agent Plugins format yet.',
    );
  });
});

test('marketplaces beside a plugin in the format do not make it one in another format', () => {
  const market = { '.claude-plugin/marketplace.json': '{"name":"m","owner":{"name":"x"},"plugins":[]}' };
  const { stdout } = check({ ...under('a', market), ...under('b', market), ...under('c', plugin()) }, 'a', 'b', 'c');
  expect(stdout).not.toContain('format yet');
});

test('a folder with only a marketplace is not called a rejected plugin', () => {
  const plugins = [{ name: 'a', source: { source: 'github', repo: 'a/b' } }];
  const files = { '.claude-plugin/marketplace.json': JSON.stringify({ name: 'm', owner: { name: 'x' }, plugins }) };
  const { status, stdout } = check(files, '.');
  expect([status, stdout.split('\n')[1]]).toEqual([1, 'This is a marketplace. It is not a plugin itself.']);
  expect(stdout).toContain('marketplace/refused');
  expect(stdout).not.toMatch(/manifest\/missing|rejected/);
});

test('a client that loses a part of a sound plugin says why', () => {
  expect(check(withServer(remote()), '.').stdout).toMatch(/^Claude Code .* does not look for `mcp\.json`/m);
});

describe('a plugin that one client rejects', () => {
  const rejected = plugin({ '.claude-plugin/plugin.json': '{"name":"a b"}' });

  test.each([['a'], ['a', 'b'], ['a', '--format', 'markdown']])('gets the reason in one line (%#)', (...args) => {
    const { stdout } = check({ ...under('a', rejected), ...under('b', plugin()) }, ...args);
    expect(stdout.match(/^(`?a`?: )?Claude Code .*name.*/gm)).toHaveLength(1);
    expect(stdout).not.toContain('Rejected by');
  });

  test('the reason is masked like a message', () => {
    const skills = 'https://example.com/8f3kd9s7d6f5g4h3Zq7Lm2Xp9Rt4';
    const files = { '.claude-plugin/plugin.json': JSON.stringify({ name: 'a', skills }) };
    expect(check(files, '.', '--json').stdout).toMatch(/"reason": ".*example\.com\/•/);
  });
});

test('a summary of very many plugins fits in the 1 MiB that GitHub allows', { tags: ['slow'] }, () => {
  const folder = `${'a'.repeat(200)}/`.repeat(3);
  const many = Object.assign({}, ...Array.from({ length: 2000 }, (_one, index) => under(folder + index, plugin())));
  const args = [CLI, 'check', '--recursive', '--format', 'markdown', '.'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: writeFolder(many), maxBuffer: 2 ** 24 });
  expect(stdout.length).toBeLessThan(2 ** 20);
  expect(stdout.toString()).toMatch(/2,000 of 2,000 plugins[^]*\|\n\nAnd [\d,]+ more/);
});

describe('--quiet', () => {
  test.each(['text', 'github', 'markdown'])('prints nothing in %s when the check passes', (format) => {
    expect(check(warned, '--quiet', '--format', format, '.')).toMatchObject({ status: 0, stdout: '', stderr: '' });
  });

  test.each(FORMATS)('keeps what fails in %s', (format) => {
    const args = ['--quiet', '--recursive', '--format', format, '.'];
    const rules = (...more: string[]) => [
      ...new Set(check(several, ...args, ...more).stdout.match(/skill\/[\w-]+-(mismatch|field)/g)),
    ];
    expect(rules()).toEqual(['skill/name-mismatch']);
    expect(rules('--fail-on', 'warning')).toEqual(['skill/name-mismatch', 'skill/unknown-field']);
  });
});

describe('--fail-on none', () => {
  const own = { '.claude-plugin/plugin.json': '{"name":"own"}', 'skills/greet/SKILL.md': greet() };
  const broken = { ...own, '.mcp.json': '{' };
  const gate = (files: FileLiterals, ...args: string[]) =>
    check(files, '--fail-on', 'none', '--require', 'claude-code', ...args);

  test.each([
    ['text', /\nThe check passes\. Only `--require` \(Claude Code\) decides.*\n/],
    ['json', /"severity": "error"/],
    ['github', /^::warning title=manifest\/missing[^]*The check passes/],
    ['sarif', /"ruleId": "manifest\/missing",\s+"level": "warning"/],
    ['markdown', /^## .*\n\nAll of it loads in .*\n\nThe check passes/],
  ])('an error is reported in %s, and not as a failure', (format, says) => {
    const { status, stdout, stderr } = gate(own, '.', '--format', format);
    expect([status, stdout, stderr]).toEqual([0, expect.stringMatching(says), '']);
    expect(stdout).not.toMatch(/::error|"level": "error"|check fails/);
  });

  test('a requirement still fails, and the table marks that plugin alone', () => {
    const { status, stdout } = gate({ ...under('a', own), ...under('b', broken) }, 'a', 'b');
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^✓ a .*\n✗ b [^]*The check fails/m)]);
  });

  test('with no requirement it passes, and says that nothing was required', () => {
    const { status, stdout } = check(broken, '.', '--fail-on', 'none');
    expect([status, stdout]).toEqual([0, expect.stringContaining('no client is required')]);
  });

  test.each([
    ['gone', 2, 'no such file'],
    ['docs', 1, 'no manifest here'],
    ['.', 1, 'not a plugin'],
  ])('the path %s, where no plugin was checked, does not pass', (path, expected, says) => {
    const { status, stdout, stderr } = gate({ ...under('a', own), 'docs/a.md': '' }, path);
    expect([status, stdout + stderr]).toEqual([expected, expect.stringContaining(says)]);
  });

  test('with --quiet, a pass prints nothing', () => {
    expect(gate(own, '.', '--quiet')).toMatchObject({ status: 0, stdout: '' });
  });

  test('auto chooses it for each plugin in a client’s own format', () => {
    const files = { ...under('a', own), ...under('b', faulty), ...under('c', warned) };
    const auto = (...paths: string[]) => check(files, '--fail-on', 'auto', '--require', 'claude-code', ...paths);
    expect(auto('a', 'b').status).toBe(1);
    expect(auto('a', 'c')).toMatchObject({ status: 0, stdout: expect.stringContaining('for 1 plugin in a client’s') });
  });
});

describe('--ignore', () => {
  test.each(FORMATS)('leaves findings out of %s, and counts them', (format) => {
    const args = ['b', 'c', '--fail-on', 'warning', '--ignore', 'skill/unknown-field', '--format', format];
    const { status, stdout } = check(several, ...args);
    expect(status).toBe(0);
    expect(stdout).not.toContain('`model`');
    expect(stdout).toContain(format === 'json' ? '"skill/unknown-field": 2' : 'left out 2 findings');
  });

  test.each([
    ['skill/unknwon-field', 'Did you mean `skill/unknown-field`?'],
    ['long-body', 'Did you mean `skill/long-body`?'],
    ['nonsense', 'Use the id that is printed'],
    ['skill/long-body,', '`""` in --ignore is not a known rule'],
    ['skill/name-mismatch', 'is an error'],
  ])('refuses %s', (id, says) => {
    expect(check(faulty, '.', '--ignore', id)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(says),
    });
  });

  test('does not meet a requirement', () => {
    const args = ['.', '--client', 'codex', '--require', 'codex', '--ignore', 'client/lacks-transport'];
    expect(check(withServer(remote({ type: 'sse' })), ...args).status).toBe(1);
  });
});

test('--json goes with no other format', () => {
  expect(check(plugin(), '.', '--json').stdout).toContain('"reportVersion": 1');
  expect(check(plugin(), '.', '--json', '--format', 'sarif')).toMatchObject({ status: 2, stdout: '' });
});

test.each(FORMATS)('an unmet requirement and unreadable input show in %s', (format) => {
  const args = ['.', 'gone', '--require', 'codex', '--format', format];
  const { status, stdout, stderr } = check(withServer(remote({ type: 'sse' })), ...args);
  expect(status).toBe(2);
  for (const says of ['a required client: Codex', 'no such file']) {
    expect(stderr).toContain(says);
    expect(stdout.includes(says)).toBe(format !== 'text');
  }
});

describe('plugins inside', () => {
  test.each(FORMATS)('a folder that is no plugin says in %s how to check them', (format) => {
    const { status, stdout } = check(several, '.', '--format', format);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/not a plugin.*3 plugins inside.*`--recursive`/)]);
  });

  test('that is all it says', () => {
    expect(
      check({ ...several, 'skills/a/b/SKILL.md': greet() }, '.')
        .stdout.trim()
        .split('\n'),
    ).toHaveLength(1);
  });

  test('a plugin names those that no argument covers, in a zip too', () => {
    const files = { ...plugin(), ...several };
    const notChecked = expect.stringContaining('2 plugins inside it were not checked: `a` and `c`.');
    expect(check(files, '.', 'b', '--quiet')).toMatchObject({ status: 0, stdout: notChecked });
    expect(check({ 'a.zip': zipOf(files) }, 'a.zip').stdout).toContain('3 plugins inside it');
    expect(check(files, '.', '--recursive').stdout).not.toContain('inside it');
  });

  test('a lone folder with no manifest is not one', () => {
    expect(check({ 'docs/a.md': '' }, '.').stdout).not.toContain('--recursive');
  });
});

describe('the file of an annotation', () => {
  const fileOf = ({ stdout }: { stdout: string }) => /^::error .*?file=([^,:]*(,line=\d+)?)/m.exec(stdout)?.[1];
  const github = (cwd: string, path: string) => fileOf(checkIn(cwd, '--format', 'github', path));
  const top = writeFolder({
    '.git/HEAD': '',
    ...under('plugins/a', faulty),
    alias: { link: 'plugins/a' },
    ...under('module', { '.git': '', ...faulty }),
    ...under('linked', { ...plugin(), 'lib/x/SKILL.md': greet(), 'skills/hello': { link: '../lib/x' } }),
    ...under('escaping', { ...plugin(), 'skills/hello': { link: '../../plugins/a/skills/hello' } }),
    'dist/a.zip': zipOf(faulty),
  });
  const inA = 'plugins/a/skills/hello/SKILL.md,line=2';

  test.each([
    ['.', './plugins/a/', inA],
    ['.', join(top, 'plugins/a'), inA],
    ['plugins/a', '.', inA],
    ['..', 'demo/plugins/a', inA],
    ['.', 'alias', inA],
    ['.', 'module', 'module/skills/hello/SKILL.md,line=2'],
    ['.', 'linked', 'linked/lib/x/SKILL.md,line=2'],
    ['.', 'escaping', 'escaping/skills/hello'],
    ['.', 'dist/a.zip', 'dist/a.zip'],
  ])('is one that git tracks, from the top of the repository (%#)', (cwd, path, expected) => {
    expect(github(join(top, cwd), path)).toBe(expected);
  });

  test('starts at the working directory when there is no repository', () => {
    expect(github(writeFolder(several), 'a')).toBe('a/skills/hello/SKILL.md,line=2');
  });
});

describe('users’ text', () => {
  const TEXT = '::error::x\n::stop-commands::a\r##[error]b,%0A {0} [c](d) <img src=e> @f \\| `g` | \u001B';
  const files = {
    ...under(TEXT, { ...withManifest({ [TEXT]: 1 }), [`skills/${TEXT}/SKILL.md`]: greet() }),
    ...under('b', withServer(remote({ type: 'sse' }))),
  };
  const run = (format: string, ...paths: string[]) =>
    check(files, '--format', format, '--require', 'codex', `gone ${TEXT}`, TEXT, ...paths);

  test.each(FORMATS)('gives the runner no command in %s', (format) => {
    for (const { stdout, stderr } of [run(format), run(format, 'b')]) {
      const ours = format === 'github' ? /^::(error|warning|notice) title=[\w/-]+(,\w+=[^,:]+)*::/gm : /^$/g;
      expect(stdout).toContain('stop-commands');
      expect(stdout.replaceAll(ours, '>') + stderr).not.toMatch(/^\s*::|##\[|(?!\n)\p{Cc}/mu);
    }
  });

  test('is escaped in an annotation’s file and message', () => {
    const { stdout } = check(under('a:b,c%0A\nd', faulty), '--recursive', '--format', 'github', '.');
    expect(stdout).toContain(
      ',file=a%3Ab%2Cc%250A%0Ad/skills/hello/SKILL.md,line=2,endLine=2,col=7,endColumn=12::a:b,c%250A\\nd/',
    );
  });

  test('keeps its value in JSON', () => {
    expect(JSON.parse(run('json').stdout).plugins[0].source).toBe(TEXT);
  });

  test('is only code in Markdown, and breaks no table', () => {
    const html = marked.parse(run('markdown', 'b').stdout, { async: false });
    const outsideCode = html.replaceAll(/<code>[^<]*<\/code>/g, '');
    expect(html).toContain('@f');
    expect(outsideCode).not.toMatch(/@f|img|href="d"|stop-commands/);
    expect(outsideCode).toMatch(/<tr>\s*<td><\/td>\s*<td>Does not conform/);
  });

  const ajv = new Ajv({ strict: false, unicodeRegExp: false });
  addFormats(ajv);
  const validate = ajv.compile(
    createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'),
  );
  function sarifRun({ stdout }: { stdout: string }) {
    const log = JSON.parse(stdout);
    validate(log);
    expect(validate.errors).toBeNull();
    return log.runs[0];
  }

  test('is no placeholder or link in SARIF, and a path is a URI', () => {
    const { results, invocations, tool } = sarifRun(run('sarif', 'b'));
    const of = (id: string) => results.find(({ ruleId }: { ruleId: string }) => ruleId === id);
    expect(of('manifest/unknown-field').message.text).toContain('{{0}} \\[c\\](d)');
    const { uri } = of('skill/name-mismatch').locations[0].physicalLocation.artifactLocation;
    expect(decodeURIComponent(uri)).toBe(`${TEXT}/skills/${TEXT}/SKILL.md`);
    expect(invocations[0].executionSuccessful).toBe(false);
    for (const { id } of tool.driver.rules) expect(of(id)).toBeDefined();
    // GitHub requires these too.
    const text = { text: expect.stringMatching(/\.$/) };
    for (const rule of tool.driver.rules) expect(rule).toMatchObject({ fullDescription: text, help: text });
    for (const { locations } of results) expect(locations[0].physicalLocation.region.startLine).toBeGreaterThan(0);
  });

  test('SARIF is valid with no finding, for a zip, and outside the working directory', () => {
    expect(sarifRun(check(plugin(), '--format', 'sarif', '.')).results).toEqual([]);
    const [inZip] = sarifRun(check({ 'a.zip': zipOf(faulty) }, '--format', 'sarif', 'a.zip')).results;
    expect(inZip.message.text).toContain('a.zip: skills/hello/SKILL.md:2:7');
    const [outside] = sarifRun(check({ 'a/': '' }, '--format', 'sarif', join(writeFolder(files), TEXT))).results;
    expect(outside.locations[0].physicalLocation.artifactLocation.uri).toMatch(/^file:\/\/\//);
  });
});

import { describe, expect, test } from 'vitest';
import { greet, local, mcp, remote, SCRIPT, skill, withServer, withSkill } from '../../../../src/content/samples.ts';
import { filesOf, treeOf } from '../../../../src/core/base/files/memory.ts';
import { originOf } from '../../../../src/core/tools/review/origin.ts';
import { reviewPlugin } from '../../../../src/core/tools/review/review.ts';

describe('the review', () => {
  test.each<[line: string, runs: string | undefined, ...fetches: string[]]>([
    ['./server.js', 'server.js'],
    ['./gone', 'missing gone'],
    ['node ${PLUGIN_ROOT}/server.js', 'server.js'],
    ['node ${PLUGIN_ROOT}/gone.js', 'missing gone.js'],
    ['node server.js', 'server.js'],
    ['python -m other --config server.js', undefined],
    ['python -m own.app', 'own/app.py'],
    ['git mcp --config ${PLUGIN_ROOT}/server.js', undefined],
    ['npx -y @a/b', undefined, '@a/b none'],
    ['npx -y ${PLUGIN_ROOT}', '.'],
    ['npx -y @a/b@latest ${PLUGIN_ROOT}/server.js', undefined, '@a/b@latest none'],
    ['npx b@^1.2.3', undefined, 'b@^1.2.3 none'],
    ['npx --registry https://example.com -p b@1.2.3 run', undefined, 'b@1.2.3 exact'],
    ['npx -p a@1.0.0 -p b b', undefined, 'a@1.0.0 exact', 'b none'],
    ['cmd /c npx b', undefined, 'b none'],
    ['env -u B A=1 npx -y b', undefined, 'b none'],
    ['npm --yes exec b', undefined, 'b none'],
    ['npm start', undefined],
    ['pnpm --silent dlx b@1.0.0', undefined, 'b@1.0.0 exact'],
    ['uvx --python 3.12 b', undefined, 'b none'],
    ['uvx --from b==1.2 run', undefined, 'b==1.2 exact'],
    ['uvx --with extra b==1.2', undefined, 'b==1.2 exact', 'extra none'],
    ['uvx --from git+https://example.com/b@1.x run', undefined, 'git+https://example.com/b@1.x none'],
    ['uv --quiet tool run b server.js', undefined, 'b none'],
    ['uv run --with requests server.js', 'server.js', 'requests none'],
    ['go run example.com/b@latest', undefined, 'example.com/b@latest none'],
    ['deno run -A npm:b@1.2.3 server.js', undefined, 'npm:b@1.2.3 exact'],
    ['docker run -i --rm -e KEY -v a:b example.com:5000/b', undefined, 'example.com:5000/b none'],
    ['docker --context x run b:1.2', undefined, 'b:1.2 tag'],
    ['docker run b@sha256:00', undefined, 'b@sha256:00 exact'],
    ['bash -lc x', 'shell'],
  ])('%s', (line, ...expected) => {
    const [command = '', ...args] = line.split(' ');
    const { isShell, bundled, fetches } = originOf(treeOf({ 'server.js': '', 'own/app.py': '' }), command, args);
    const runs = isShell ? 'shell' : bundled && (bundled.isMissing ? 'missing ' : '') + bundled.file;
    expect([runs, ...fetches.map(({ target, pin }) => `${target} ${pin}`)]).toEqual(expected);
  });

  test('an address among a process’s arguments is listed with the hosts', async () => {
    const files = withServer(local({ command: 'npx', args: ['mcp-remote', 'https://example.com/mcp'] }));
    expect((await reviewPlugin(filesOf(files))).connections).toMatchObject([{ url: 'https://example.com/mcp' }]);
  });

  test('it lists what would run, be contacted and be shown, and holds no secret', async () => {
    const secret = 'q7Lm2Xv9Rt4Bn8Kd3Wc6';
    const review = await reviewPlugin(
      filesOf({
        ...withSkill(greet('allowed-tools: Read')),
        'skills/lax/SKILL.md': skill('lax', 'Lax.', '', 'allowed-tools: [Bash, Write]'),
        'skills/lax/scripts': { link: '../../shared' },
        'shared/run': SCRIPT,
        'skills/greet/notes.md': `token: ${secret}`,
        'mcp.json': mcp({ a: local(), b: remote({ headers: { 'X-Api-Key': secret } }), c: {} }),
        'hooks/hooks.json': '{}',
      }),
    );
    expect(review).toMatchObject({
      processes: [{ name: 'a' }],
      connections: [{ name: 'b', launch: { headers: [{ name: 'X-Api-Key', value: '••••••' }] } }],
      scripts: [{ path: 'skills/lax/scripts/run', executable: true }],
      tools: [{ tools: 'Read' }, { tools: 'Bash Write' }],
      secrets: [{ path: 'mcp.json' }, { path: 'skills/greet/notes.md' }],
      catalogue: [{ name: 'greet', description: 'Greets the user.' }],
      estimatedTokens: 6,
      notCovered: ['c', 'hooks/'],
    });
    expect(JSON.stringify(review)).not.toContain(secret);
  });
});

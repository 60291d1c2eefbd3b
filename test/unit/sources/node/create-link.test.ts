import { expect, test } from 'vitest';
import { local, withServer } from '../../../../src/content/samples.ts';
import { filesOf, Refusal } from '../../../../src/core/index.ts';
import { decodeLink } from '../../../../src/sources/link/decode.ts';
import { createLink } from '../../../../src/sources/node/index.ts';

const files = filesOf(withServer(local({ env: { TOKEN: 'hunter2hunter2' } })));

test('a link carries its options, and its notes name no value', async () => {
  const open = { path: 'mcp.json', line: 4 };
  const { url, ...rest } = await createLink(files, { base: '/play/?embed', client: 'codex', open });
  const [base, data = ''] = url.split('#v1/');
  expect(base).toBe('/play/?embed');
  expect(await decodeLink(1, data)).toMatchObject({ open, options: { client: 'codex' } });
  expect(rest).toEqual({
    depth: 'loader',
    notes: ['Masked 1 likely secret (--unmasked keeps them), in mcp.json:8 (TOKEN)'],
  });
});

test.each<object>([
  { base: undefined },
  { base: '/play/#' },
  { depth: 'all' },
  { client: 'nobody' },
  { open: 'mcp.json' },
  { open: { path: 'gone' } },
  { open: { path: 'mcp.json', line: 1.5 } },
])('%j is refused', async (options) => {
  await expect(createLink(files, { base: '/', ...options })).rejects.toThrow(Refusal);
});

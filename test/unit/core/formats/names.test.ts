import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PORTABLE_FORMAT } from '../../../../src/core/formats/common.ts';
import { FORMATS } from '../../../../src/core/formats/index.ts';

const MAY_NAME_THEM = /^src\/(content|core\/(formats|clients\/models|report\/messages))\//;
/** The specification, its draft or GitHub has these too. */
const SHARED = ['.github/', 'mcp.json', 'hooks.json', 'PLUGIN_ROOT', 'PLUGIN_DATA'];

const NAMES = FORMATS.filter((format) => format !== PORTABLE_FORMAT)
  .flatMap(({ manifests, marketplaces = [], places = [], variables: { root, data, skillFolder } }) => [
    ...[...manifests, ...marketplaces].map((path) => path.replace(/\/(plugin|marketplace)\.json$/, '/')),
    ...places.map(({ path }) => path).filter((path) => path.includes('.')),
    ...[root, data, skillFolder].filter((name) => name !== undefined),
  ])
  .filter((name) => !SHARED.includes(name));

test('a client’s file name or variable is written only in the formats, the models, the messages and content/', () => {
  expect(NAMES).toEqual(expect.arrayContaining(['.claude-plugin/', '.mcp.json', 'CLAUDE_PLUGIN_ROOT']));
  const written = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => /\.tsx?$/.test(path) && !MAY_NAME_THEM.test(path))
    .flatMap((path) => {
      // Without backslashes, a name in a pattern is found too.
      const text = readFileSync(path, 'utf8').replaceAll('\\', '');
      return NAMES.filter((name) => text.includes(name)).map((name) => `${path}: ${name}`);
    });
  expect(written).toEqual([]);
});

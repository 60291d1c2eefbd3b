import { expect, test } from 'vitest';
import { violationsIn } from '../../../scripts/imports/rules.ts';
import type { Violation } from '../../../scripts/imports/rules.ts';

const value = (path: string) => `import { a } from '${path}';`;
const type = (path: string) => `import type { A } from '${path}';`;
const later = (path: string) => `export const load = () => import('${path}');`;

function brokenRules(files: Record<string, string>) {
  const sources = Object.fromEntries(Object.entries(files).map(([path, text]) => [`src/${path}`, text]));
  return violationsIn(sources).map(({ rule }) => rule);
}

test.each<[name: string, rule: Violation['rule'], files: Record<string, string>]>([
  ['the core importing a source', 'layer', { 'core/base/a.ts': value('../../sources/b.ts') }],
  ['a source importing the worker', 'layer', { 'sources/a.ts': type('../worker/b.ts') }],
  ['the worker importing state', 'layer', { 'worker/a.ts': value('../state/shell/b.ts') }],
  ['content importing a source', 'layer', { 'content/a.ts': value('../sources/b.ts') }],
  ['state importing the interface', 'layer', { 'state/shell/a.ts': later('../../ui/b.tsx') }],
  ['the interface importing the worker', 'layer', { 'ui/a.tsx': value('../worker/b.ts') }],
  ['a command importing the state', 'layer', { 'cli/a.ts': value('../state/shell/b.ts') }],
  ['the service worker importing the core', 'layer', { 'offline/a.ts': value('../core/base/b.ts') }],
  ['a new folder in src/', 'layer', { 'utils/a.ts': '' }],
  ['a new folder in core/', 'order', { 'core/utils/a.ts': '' }],
  ['a loose file in state/', 'order', { 'state/a.ts': '' }],
  ['a re-export against the order', 'order', { 'core/base/a.ts': "export * from '../spec/b.ts';" }],
  ['an inline type against the order', 'order', { 'core/base/a.ts': "type A = import('../spec/b.ts').B;" }],
  ['Node in the core', 'package', { 'core/base/a.ts': value('node:fs') }],
  ['Node in a source that the page uses', 'package', { 'sources/zip/a.ts': value('node:fs') }],
  ['React in state', 'package', { 'state/shell/a.ts': value('react') }],
  ['a store in the worker', 'package', { 'worker/a.ts': value('zustand/vanilla') }],
  ['a parser in state', 'main-thread', { 'state/shell/a.ts': value('jsonc-parser') }],
  ['unzipping in state', 'main-thread', { 'state/shell/a.ts': later('../../sources/zip/read.ts') }],
  [
    'the interface reaching the YAML parser through the core',
    'main-thread',
    {
      'ui/a.tsx': value('../core/report/b.ts'),
      'core/report/b.ts': value('../load/skills/c.ts'),
      'core/load/skills/c.ts': value('yaml'),
    },
  ],
  ['a ring through import()', 'file-ring', { 'ui/a.ts': value('./b.ts'), 'ui/b.ts': later('./a.ts') }],
  ['a ring of types in the core', 'file-ring', { 'core/base/a.ts': type('./b.ts'), 'core/base/b.ts': type('./a.ts') }],
  [
    'a ring of folders deep in the core',
    'folder-ring',
    { 'core/load/x/a.ts': value('../y/b.ts'), 'core/load/y/c.ts': type('../x/d.ts') },
  ],
  [
    'a ring of a file and a folder in state',
    'folder-ring',
    { 'state/features/a.ts': value('./x/b.ts'), 'state/features/x/c.ts': value('../a.ts') },
  ],
])('it refuses %s', (_name, rule, files) => {
  expect(brokenRules(files)).toEqual([rule]);
});

test.each([
  ['core', ['base', 'spec', 'load', 'layouts', 'clients', 'report', 'tools']],
  ['state', ['shell', 'session', 'persistence', 'routing', 'features']],
])('each folder of %s may import only those before it, types too', (layer, folders) => {
  for (const [index, own] of folders.entries()) {
    const refused = folders.filter((other) =>
      brokenRules({ [`${layer}/${own}/a.ts`]: type(`../${other}/b.ts`) }).includes('order'),
    );
    expect(refused).toEqual(folders.slice(index + 1));
  }
});

test('the interface may import a type from a file that uses a parser', () => {
  expect(brokenRules({ 'ui/a.tsx': type('../core/load/b.ts'), 'core/load/b.ts': value('yaml') })).toEqual([]);
});

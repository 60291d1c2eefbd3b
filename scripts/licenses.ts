// Writes the site's third-party-licenses.md. Vite's own list leaves out workers, fonts and notice files.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import * as v from 'valibot';
import type { Plugin } from 'vite';

const manifestSchema = v.object({
  name: v.string(),
  version: v.string(),
  license: v.fallback(v.string(), 'see below'),
  author: v.optional(
    v.union([
      v.string(),
      v.pipe(
        v.object({ name: v.string() }),
        v.transform(({ name }) => name),
      ),
    ]),
  ),
  dependencies: v.optional(v.record(v.string(), v.string()), {}),
});

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

const INTRODUCTION = `# Third-party licences

The site holds code, data or fonts from these packages. Some arrive with their dependencies built in, so all dependencies
are listed too.`;

// Monaco's own notices do not mention its icon font.
const CODICONS = `## Codicons - CC-BY-4.0

Monaco's icon font, by Microsoft Corporation: https://github.com/microsoft/vscode-codicons

Licence text: https://spdx.org/licenses/CC-BY-4.0.html`;

function manifestOf(folder: string): v.InferOutput<typeof manifestSchema> {
  return v.parse(manifestSchema, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')));
}

/** Looks where Node would. `require.resolve` cannot, as most packages do not export their `package.json`. */
function findPackage(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (dirname(from) === from) throw new Error(`${name} is not installed, so its licence cannot be read.`);
  return findPackage(name, dirname(from));
}

function withDependencies(folders: Iterable<string>): Set<string> {
  const all = new Set(folders);
  for (const folder of all)
    for (const name of Object.keys(manifestOf(folder).dependencies)) all.add(findPackage(name, folder));
  return all;
}

function section(folder: string): string {
  const { name, version, license, author } = manifestOf(folder);
  const quoted = (pattern: RegExp): string[] =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && pattern.test(entry.name))
      .map((entry) => `~~~~~~~~text\n${readFileSync(join(folder, entry.name), 'utf8').trim()}\n~~~~~~~~`);
  const own = quoted(/^(licen[cs]e|copying)/i);
  const standIn = (): string[] => [
    `This package${author ? `, by ${author},` : ''} has no licence file. The licence that it names, and its README:`,
    ...license
      .split(/[()]| OR | AND | WITH /)
      .filter(Boolean)
      .map((id) => `https://spdx.org/licenses/${id}.html`),
    ...quoted(/^readme/i),
  ];
  const terms = own.length > 0 ? own : standIn();
  return [`## ${name} ${version} - ${license}`, ...terms, ...quoted(/notice|^third.?party/i)].join('\n\n');
}

/** Each worker is a build of its own, which ends before the page's. All of them collect, and the page's writes. */
export function licenses(): { collectLicenses: () => Plugin; writeLicenses: () => Plugin } {
  const sources = new Set<string>();
  return {
    collectLicenses: () => ({
      name: 'collect-licenses',
      generateBundle(_options, bundle) {
        for (const file of Object.values(bundle))
          for (const source of file.type === 'chunk' ? file.moduleIds : file.originalFileNames) sources.add(source);
      },
    }),
    writeLicenses: () => ({
      name: 'write-licenses',
      generateBundle() {
        const imported = [...sources]
          .flatMap((source) => PACKAGE_FOLDER.exec(source) ?? [])
          .map((folder) => resolve(folder));
        // The bundlers add small helpers of their own, which need none of their dependencies.
        const bundlers = ['vite', 'rolldown'].map((name) => findPackage(name, resolve('node_modules/vite')));
        const sections = [...withDependencies(imported), ...bundlers].map(section);
        this.emitFile({
          type: 'asset',
          fileName: 'third-party-licenses.md',
          source: `${[INTRODUCTION, ...new Set(sections.toSorted()), CODICONS].join('\n\n')}\n`,
        });
      },
    }),
  };
}

import { realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { greet, mcp, plugin, remote } from '../../../src/content/samples.ts';
import { decodeText, readBytes } from '../../../src/core/base/files/content.ts';
import { applyEdits, editsBetween } from '../../../src/core/base/files/edits.ts';
import { filesOf, inMemory, treeOf } from '../../../src/core/base/files/memory.ts';
import { resolvePath } from '../../../src/core/base/files/resolve.ts';
import { EMPTY_FOLDER, nodeAt } from '../../../src/core/base/files/tree.ts';
import { applyTyping, changeBetween, shownText } from '../../../src/core/base/files/typing.ts';
import { Refusal } from '../../../src/core/base/limits.ts';
import { parseJson } from '../../../src/core/base/syntax/json.ts';
import { CLIENTS } from '../../../src/core/clients/profiles.ts';
import { surveyPlugin } from '../../../src/core/clients/survey.ts';
import { matrixOf } from '../../../src/core/report/matrix.ts';
import { componentsIn, findingsIn, flatten } from '../../../src/core/report/outcomes.ts';
import { fileOf } from '../../../src/core/report/places.ts';
import { loadPlugin } from '../../../src/core/report/report.ts';
import { stepsOf } from '../../../src/core/report/steps.ts';
import type { PluginReport } from '../../../src/core/report/types.ts';
import { comparePlugins } from '../../../src/core/tools/compare/compare.ts';
import { convertPlugin } from '../../../src/core/tools/convert/convert.ts';
import { reviewPlugin } from '../../../src/core/tools/review/review.ts';
import { decodeLink } from '../../../src/sources/link/decode.ts';
import { shareLinks } from '../../../src/sources/link/share.ts';
import { readZip } from '../../../src/sources/zip/read.ts';
import { writeZip } from '../../../src/sources/zip/write.ts';
import { reportFrom } from '../../../src/worker/delta.ts';
import { LivePlugin } from '../../../src/worker/live.ts';
import * as any from '../../support/arbitraries.ts';
import { writeFolder } from '../../support/disk.ts';
import { afterEachFix, contentsOf, fixAll, load, statusesOf } from '../../support/plugins.ts';
import { zipOf } from '../../support/zips.ts';

function unlessRefused(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
}

const loadedIn = ({ outcome }: PluginReport) =>
  componentsIn(outcome).filter(({ status }) => status === 'loaded').length;

test('the core never throws, on any tree or bytes', () =>
  fc.assert(
    fc.asyncProperty(any.tree, any.tree, any.options, async (root, other, options) => {
      const files = inMemory(root);
      expect(stepsOf(await loadPlugin(files, options)).length).toBeGreaterThan(1);
      await matrixOf(
        await surveyPlugin(files, options),
        CLIENTS.map(({ id }) => id),
        () => '',
      );
      await Promise.all([
        afterEachFix(files, options),
        reviewPlugin(files, 'others'),
        comparePlugins(files, inMemory(other)),
      ]);
      await convertPlugin(files, { folderName: 'a' }).catch(unlessRefused);
    }),
  ));

test('a damaged zip is refused or read, and nothing else', () =>
  fc.assert(
    fc.asyncProperty(
      any.literals,
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 }),
      async (literals, flips) => {
        const bytes = zipOf(literals);
        for (const [at, value] of flips) bytes[at % bytes.length] = value;
        await expect(
          readZip(new Blob([bytes]))
            .then(loadPlugin)
            .then(Boolean, (error) => error instanceof Refusal || error),
        ).resolves.toBe(true);
      },
    ),
  ));

test('JSON is accepted exactly when JSON.parse accepts it', () =>
  fc.assert(
    fc.asyncProperty(any.jsonText, async (text) => {
      const parses = await Promise.resolve(text)
        .then(JSON.parse)
        .then(
          () => true,
          () => false,
        );
      expect(parseJson(text).faults.length === 0).toBe(parses);
    }),
  ));

test('the order of entries never matters', () =>
  fc.assert(
    fc.asyncProperty(any.literals, any.options, async (literals, options) => {
      expect(await load(Object.fromEntries(Object.entries(literals).toReversed()), options)).toEqual(
        await load(literals, options),
      );
    }),
  ));

test('breaking one entry never changes another’s outcome', () =>
  fc.assert(
    fc.asyncProperty(
      any.skillText,
      any.skillText,
      any.server,
      any.server,
      async (kept, broken, keptServer, brokenServer) => {
        async function others(skill: string, server: unknown) {
          const { outcome } = await load(
            plugin({
              'skills/greet/SKILL.md': kept,
              'skills/z/SKILL.md': skill,
              'mcp.json': mcp({ a: keptServer, z: server }),
            }),
          );
          return flatten(outcome).flatMap(({ children: _children, ...own }) => (own.name === 'z' ? [] : [own]));
        }
        expect(await others(broken, brokenServer)).toEqual(await others(greet().replace('greet', 'z'), remote()));
      },
    ),
  ));

test('nothing loads under a failure, and each failure holds its cause', () =>
  fc.assert(
    fc.asyncProperty(any.tree, any.options, async (root, options) => {
      for (const failed of flatten((await loadPlugin(inMemory(root), options)).outcome).filter(
        ({ status }) => status === 'failed',
      )) {
        expect(failed.findings.map(({ rule }) => rule)).toContain(failed.cause);
        expect(
          flatten(failed)
            .slice(1)
            .filter(({ status }) => status !== 'unreached' && status !== 'ignored'),
        ).toEqual([]);
      }
    }),
  ));

test('ranges lie inside their files', () =>
  fc.assert(
    fc.asyncProperty(any.tree, any.options, async (root, options) => {
      const files = inMemory(root);
      const { outcome } = await loadPlugin(files, options);
      for (const place of [...findingsIn(outcome), ...flatten(outcome).map(({ location }) => location)]) {
        const node = nodeAt(root, fileOf(place));
        if (!place.range) continue;
        const bytes = node?.kind === 'file' ? await readBytes(files, node.content, Infinity) : undefined;
        const lines = (bytes && decodeText(bytes))?.replace(/^\uFEFF/, '').split(/\r\n?|\n/) ?? [];
        const { start, end } = place.range;
        expect(
          [start, end].filter(({ line, column }) => !(column >= 1 && column <= (lines[line - 1]?.length ?? -1) + 1)),
        ).toEqual([]);
        expect(end.line - start.line || end.column - start.column).toBeGreaterThanOrEqual(0);
      }
    }),
  ));

test('Fix all never stops anything from loading', () =>
  fc.assert(
    fc.asyncProperty(any.tree, async (root) => {
      const files = inMemory(root);
      const after = inMemory(applyEdits(root, (await fixAll(files)).edits));
      expect(loadedIn(await loadPlugin(after))).toBeGreaterThanOrEqual(loadedIn(await loadPlugin(files)));
    }),
  ));

test('an incremental result equals a fresh one after any edits', () =>
  fc.assert(
    fc.asyncProperty(any.tree, fc.array(any.edit, { maxLength: 8 }), any.options, async (first, edits, options) => {
      const live = new LivePlugin();
      let [sent, root] = [EMPTY_FOLDER, first];
      let report: PluginReport | undefined;
      for (const [revision, one] of [undefined, ...edits].entries()) {
        root = one ? any.tryEdit(root, one) : root;
        const request = {
          revision,
          edits: editsBetween(sent, root),
          isFresh: revision === 0,
          options,
          archives: new Map(),
          linksUnseen: false,
        };
        report = reportFrom(await live.check(structuredClone(request)), report);
        sent = root;
        // What is known of a file is kept by its node, so a fresh load needs new ones.
        expect(report).toEqual(await loadPlugin(inMemory(structuredClone(root)), options));
      }
    }),
  ));

test('zip and link round trips lose nothing, and each depth keeps the statuses', () =>
  fc.assert(
    fc.asyncProperty(any.literals, any.options, async (literals, options) => {
      const files = filesOf({ ...literals, 'empty/': '' });
      const contents = await contentsOf(files);
      expect(await contentsOf(await readZip(await writeZip(files)))).toEqual(contents);
      const links = await Promise.all(
        (await shareLinks(files, { options }, { unmasked: 'all' })).map(({ hash = '' }) =>
          decodeLink(1, hash.slice(4)),
        ),
      );
      expect(await contentsOf(inMemory(links[0]?.root ?? EMPTY_FOLDER))).toEqual(contents);
      const statuses = statusesOf(await loadPlugin(files, options));
      for (const { root } of links) expect(statusesOf(await loadPlugin(inMemory(root), options))).toEqual(statuses);
    }),
  ));

test('what is typed is what the editor shows afterwards, whatever the line ends', () => {
  const text = (...units: string[]) => fc.string({ unit: fc.constantFrom('a', '😀', '\n', ...units), maxLength: 8 });
  fc.assert(
    fc.property(text('\r', '\r\n'), text(), (saved, typed) => {
      expect(shownText(applyTyping(saved, [changeBetween(shownText(saved), typed)]))).toBe(typed);
    }),
  );
});

test('path resolution agrees with the real file system on random trees of links', () => {
  const steps = fc
    .array(fc.constantFrom('a', 'b', 'f', 'l', 'm', '..', '.'), { minLength: 1, maxLength: 4 })
    .map((names) => names.join('/'));
  const links = fc.dictionary(fc.constantFrom('l', 'm', 'a/l', 'a/m', 'a/b/l', 'b'), fc.record({ link: steps }));
  fc.assert(
    fc.property(links, fc.array(steps, { minLength: 20, maxLength: 20 }), (linked, paths) => {
      const literals = { f: '', 'a/f': '', 'a/b/f': '', ...linked };
      // No path here can name the root's own folder, so one that leaves never comes back.
      const root = writeFolder(literals);
      function real(path: string) {
        try {
          const kind = statSync(`${root}/${path}`).isFile() ? 'file' : 'folder';
          const end = relative(root, realpathSync.native(`${root}/${path}`));
          return end.startsWith('..') ? 'escapes' : `${kind} ${end}`;
        } catch (error) {
          return String(error).includes('ELOOP') ? 'loops' : 'nothing';
        }
      }
      for (const path of paths) {
        const ours = resolvePath(treeOf(literals), path);
        // An escape counts whether or not anything is there.
        const allowed =
          'path' in ours
            ? [`${ours.kind} ${ours.path}`]
            : ours.kind === 'escapes'
              ? ['escapes', 'nothing']
              : ours.kind === 'loops'
                ? ['loops']
                : ['nothing'];
        expect(allowed).toContain(real(path));
      }
      rmSync(dirname(root), { recursive: true });
    }),
  );
});

// How OpenClaw reads any of a plugin's files.
import { resolvePath } from '../../../base/files/resolve.ts';
import { oneOrMany, textAt, textOf, textsIn, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { locate } from '../../../load/reading/json-file.ts';
import { byteOrderMark, notUtf8 } from '../../../load/reading/path-rules.ts';
import { replaceWithCopy } from '../../../load/reading/symlinks.ts';
import { comment, trailingComma } from '../../../load/reading/syntax-rules.ts';
import type { Fact, Facts } from '../../../load/rules/inspection.ts';
import { anyOf, factsOf } from '../../fact-tests.ts';
import { hasFact } from '../common.ts';
import type { FilePart, Installed, Quirk } from '../model.ts';

/** What JSON5 allows, and we read past. */
export const NOT_STRICT = anyOf(factsOf(comment), factsOf(trailingComma), factsOf(byteOrderMark));

/** It installs by a JSON5 parser, and then reads the manifest again as strict JSON to find servers and commands. */
export async function looseness(plugin: Installed, manifestPath: string): Promise<Fact | undefined> {
  return (await plugin.json(manifestPath))?.facts.found.find(NOT_STRICT);
}

export const NOT_UTF8: Quirk<{ facts: Facts }> = {
  evidence: 'openclaw/latin-1',
  about: 'not UTF-8',
  outcome: 'unknown',
  says: 'reads the file as UTF-8 anyway, which works for Latin-1 and not for UTF-16.',
  hint: 'Save it as UTF-8.',
  when: hasFact(factsOf(notUtf8)),
};

export function linkedFile(evidence: string, says: string): Quirk<FilePart> {
  return {
    evidence,
    about: 'symlink',
    says,
    hint: 'Replace the symlink with the real file or folder.',
    when: ({ plugin: { root }, path }) => {
      const [symlink] = resolvePath(root, path).symlinks;
      return symlink && { location: { path: symlink }, fixes: [replaceWithCopy(root, symlink)] };
    },
  };
}

export function pathsIn(manifest: JsonNode | undefined, name: string): string[] {
  return textsIn(valueOf(manifest, name)).flatMap((path) => path.trim() || []);
}

export function leavingPath(name: string): Quirk<FilePart> {
  return {
    evidence: 'openclaw/leaving-paths',
    id: name,
    about: 'path outside the plugin',
    says: (path) => `loads nothing from ${path}, because that path leaves the plugin.`,
    hint: 'Move those files into the plugin, and change the path.',
    when: ({ json }) => {
      const node = oneOrMany(valueOf(json?.root, name)).find(
        (one) => normalPath(textOf(one)?.trim() ?? '') === undefined,
      );
      return json && node && { location: locate(json.document, node), detail: textOf(node) };
    },
  };
}

/** Gives `''` for one that is missing, blank or not a string. */
export function field(object: JsonNode, name: string): string {
  return textAt(object, name)?.trim() ?? '';
}

// Where it looks for manifests, commands and agents, and what it makes of a manifest's paths.
import { oneOrMany, textOf, valueOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { CLAUDE_MANIFEST } from '../../../formats/claude-code.ts';
import type { PromptSearch } from '../../../formats/format.ts';
import { COPILOT_FOLDER, listedPaths } from '../../../formats/github-copilot.ts';
import type { PathField } from '../../../formats/github-copilot.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { locate } from '../../../load/reading/json-file.ts';
import type { FilePart, Hit, Installed, KindReader, PromptReader, Quirk } from '../model.ts';

export const ROOT = 'plugin.json';
export const MANIFESTS = ['.plugin/plugin.json', ROOT, '.github/plugin/plugin.json', CLAUDE_MANIFEST];

/** All of a reader but its places. */
export type PromptRules = Pick<PromptReader, 'nameOf' | 'judge' | 'clashes'> & Pick<PromptSearch, 'fileName'>;

const isOutside = (path: string | undefined): boolean => path !== undefined && normalPath(path) === undefined;

const isMissing = (plugin: Installed, path: string): boolean =>
  plugin.resolve(normalPath(path) ?? path).kind === 'missing';

/** For hooks and servers, it tries the next place only if a manifest's path is inside the plugin and names nothing. */
export const endsTheSearch = (plugin: Installed, path: string): boolean => isOutside(path) || !isMissing(plugin, path);

/** The first of these values that is a path which leaves the plugin or names nothing. */
export function pathToNothing({ json, plugin }: FilePart, values: readonly (JsonNode | undefined)[]): Hit {
  const node = values.find((value) => {
    const path = textOf(value);
    return path && (isOutside(path) || isMissing(plugin, path));
  });
  return json && node && { location: locate(json.document, node), detail: textOf(node) };
}

export function unreadPath(field: string): Omit<Quirk<FilePart>, 'when'> {
  return {
    evidence: 'github-copilot/paths-to-nothing',
    id: field,
    about: 'a path names nothing in the plugin',
    says: (path) => `loads nothing from ${path} in \`${field}\`, because that path leads to nothing inside the plugin.`,
    hint: 'Write the path from the top of the plugin, without a variable. If one path of a list leads out of the plugin, it reads none of them.',
  };
}

/** Templates name the usual folder whether or not a plugin has it, and nothing is lost by that. */
function writtenPaths({ json }: FilePart, field: PathField): JsonNode[] {
  const value = valueOf(json?.root, field);
  return oneOrMany(valueOf(value, 'paths') ?? value).filter((node) => normalPath(textOf(node) ?? '') !== field);
}

/** One item that is no path, or leads out of the plugin, spoils the others. */
export const isSpoilt = (paths: readonly (string | undefined)[] = []): boolean =>
  paths.some((path) => path === undefined || isOutside(path));

export function missingPath(field: PathField): Quirk<FilePart> {
  return { ...unreadPath(field), when: (manifest) => pathToNothing(manifest, writtenPaths(manifest, field)) };
}

export function emptied(field: PathField): KindReader['turnedOff'] {
  return {
    evidence: 'github-copilot/turned-off',
    id: field,
    says: `loads no ${field}, because \`${field}\` in its manifest is empty.`,
    when: ({ manifest }) => listedPaths(manifest, field)?.length === 0,
  };
}

export function portablePrompts(field: PathField, { fileName, ...rules }: PromptRules): PromptReader {
  const path = `${COPILOT_FOLDER}/${field}`;
  return {
    ...rules,
    where: {
      evidence: 'github-copilot/portable-parts',
      id: field,
      says: `reads the ${field} of an Agent Plugins plugin only from \`${path}/\`, and not from its subfolders.`,
      hint: `Put a copy of the file directly in \`${path}/\`.`,
    },
    searches: ({ plugin }) => (plugin.resolve(path).kind === 'file' ? [] : [{ path, depth: 1, fileName }]),
  };
}

export function ownPrompts(field: PathField, { fileName, ...rules }: PromptRules): PromptReader {
  return {
    ...rules,
    where: {
      evidence: 'github-copilot/part-paths',
      id: field,
      says: `looks in the manifest’s \`${field}\` paths, or else in \`${field}/\`, and never in subfolders.`,
      hint: `Move the file up, or list its folder in \`${field}\`. That field must be a path, an array of paths or \`{ "paths": […] }\`.`,
    },
    searches({ manifest }) {
      const paths = listedPaths(manifest, field) ?? [field];
      if (isSpoilt(paths)) return [];
      return paths.flatMap((path) => (path === undefined ? [] : { path, depth: 1, fileName }));
    },
    misses: [missingPath(field)],
  };
}

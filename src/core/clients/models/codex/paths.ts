// The paths in a manifest that Codex passes over.
import { isWithin } from '../../../base/files/tree.ts';
import { oneOrMany, textOf } from '../../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../../base/syntax/json-nodes.ts';
import { isUsablePath } from '../../../formats/codex.ts';
import { withoutVariable } from '../../../formats/common.ts';
import { normalPath } from '../../../layouts/skill-search.ts';
import { changeTo } from '../../../load/fixes/common-fixes.ts';
import { locate } from '../../../load/reading/json-file.ts';
import type { FilePart, Hit, Opened, Quirk } from '../model.ts';

type Places = readonly (string | JsonNode)[];

/** `placesOf` gives the places that Codex reads. A path costs nothing if one of those stands in for it, as `skills/` does for `skills`. */
export function passedOverPath(
  fieldOf: (manifest: JsonNode) => JsonNode | undefined,
  placesOf: (opened: Opened) => Places | Promise<Places>,
): Quirk<FilePart, Promise<Hit>> {
  return {
    evidence: 'codex/passed-over-paths',
    about: 'a path that it passes over',
    says: (path) => `passes over ${path} in the manifest, and loads nothing from there.`,
    hint: 'Codex takes only a path inside the plugin that starts with `./` and has no `..` in it. A list must hold only paths, and `mcpServers` cannot be a list.',
    async when({ json, plugin }) {
      if (!json) return false;
      const places = await placesOf({ plugin, manifest: json.root });
      const taken = new Set(places);
      const read = places
        .flatMap((place) => (typeof place === 'string' ? (normalPath(place) ?? []) : []))
        .filter((place) => plugin.resolve(place).kind !== 'missing');
      for (const node of oneOrMany(fieldOf(json.root))) {
        const detail = textOf(node);
        if (!detail || taken.has(detail)) continue;
        const meant = normalPath(withoutVariable(detail));
        if (meant !== undefined && read.some((place) => isWithin(meant, place) || isWithin(place, meant))) continue;
        const fixes = meant && !isUsablePath(detail) ? [changeTo(json.document, node, `./${meant}`, false)] : [];
        return { location: locate(json.document, node), detail, fixes };
      }
      return false;
    },
  };
}

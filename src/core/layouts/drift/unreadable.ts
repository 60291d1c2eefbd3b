import type { FolderNode } from '../../base/files/tree.ts';
import { writeJson } from '../../base/files/write-json.ts';
import { valueOf } from '../../base/syntax/json-nodes.ts';
import type { Format } from '../../formats/format.ts';
import type { Fix } from '../../load/fixes/fix.ts';
import type { JsonFile } from '../../load/reading/json-file.ts';
import { factOf } from '../../load/rules/inspection.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import type { Parts } from '../parts.ts';
import { normalPath } from '../skill-search.ts';
import * as rules from './rules.ts';
import type { PortableServers } from './server-sets.ts';
import { spelled } from './spelling.ts';

/** What a file can be written again as, from a portable one. */
interface Replacement {
  from: string;
  value: () => object;
}

export function manifestAfter({ root }: JsonFile): Replacement {
  const fields = ['name', 'version', 'description'];
  return {
    from: 'plugin.json',
    value: () => Object.fromEntries(fields.map((field): [string, unknown] => [field, valueOf(root, field)?.value])),
  };
}

export function serverFileAfter({ sound }: PortableServers, format: Format, root: FolderNode): Replacement {
  return {
    from: 'mcp.json',
    value: () => ({
      mcpServers: Object.fromEntries(Array.from(sound, ([name, server]) => [name, spelled(server, format, root)])),
    }),
  };
}

export async function faultsOf(
  parts: Parts,
  others: readonly { path: string; replacement: Replacement | undefined }[],
  isFault = ({ severity }: Fact): boolean => severity === 'error',
): Promise<Fact[]> {
  function fileAt(path: string): string {
    const found = parts.resolve(path);
    return found.kind === 'file' ? found.path : path;
  }
  // The portable files' faults are already told, whichever way leads to them.
  const seen = new Set(['plugin.json', 'mcp.json'].map(fileAt));
  const facts: Fact[] = [];
  for (const { path, replacement } of others) {
    // A path that is written to leave the plugin is told where it is written.
    if (seen.has(fileAt(path)) || normalPath(path) === undefined) continue;
    seen.add(fileAt(path));
    const found = (await parts.json(path))?.facts.found ?? [];
    for (const fault of found.filter(isFault)) {
      const { location, rule, fixes } = fault;
      const isReplaceable = replacement && !rule.limit && parts.resolve(path).kind === 'file';
      facts.push(
        factOf(
          'package/rest',
          rules.unreadable,
          location,
          { fault },
          {
            // Our limit says nothing against the file.
            severity: rule.limit && 'note',
            fixes: fixes.length === 0 && isReplaceable ? [replace(fileAt(path), replacement)] : fixes,
            restsOn: [{ path, part: 'whole' }],
          },
        ),
      );
    }
  }
  return facts;
}

function replace(path: string, { from, value }: Replacement): Fix {
  return {
    label: `Replace it with a new file made from \`${from}\``,
    safe: false,
    changes: () => [writeJson(path, value())],
  };
}

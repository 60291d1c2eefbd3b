import { compareNames, parentPath } from '../../base/files/tree.ts';
import { SHARED_SERVER_FILE } from '../../formats/common.ts';
import { isOtherComponent } from '../../formats/index.ts';
import { clientManifestsIn } from '../../formats/manifests.ts';
import type { LoadContext } from '../context/context.ts';
import { movePath } from '../fixes/common-fixes.ts';
import { factOf, ignoredFacts } from '../rules/inspection.ts';
import type { Facts, Particulars } from '../rules/inspection.ts';
import type { Rule } from '../rules/rule.ts';
import { skillFilesIn } from '../skills/discovery.ts';
import * as rules from './rules.ts';

/** What stands at the top of the plugin, looks as if it should load, and does not. */
export function inspectOtherPaths({ reader, version }: LoadContext): Facts[] {
  const { root } = reader;
  const has = (name: string): boolean => root.children.has(name);
  const found: Facts[] = [];

  function ignore<Data extends object>(path: string, rule: Rule<Data>, data: NoInfer<Data>, more?: Particulars): void {
    const folder = reader.resolve(path).kind === 'folder';
    found.push(ignoredFacts({ kind: 'path', name: path, folder }, factOf('package/rest', rule, { path }, data, more)));
  }

  function ignoreNearMiss(name: string, right: string, slash = ''): void {
    const fix = movePath(root, name, right);
    ignore(
      name,
      rules.wrongName,
      { path: name + slash, right: right + slash, isFree: fix !== undefined },
      { fixes: [fix] },
    );
  }

  const accountedFor = [...version.components, ...version.reserved].flatMap(({ paths }) => paths);

  for (const name of root.children.keys()) {
    if (accountedFor.includes(name)) continue;
    const resolution = reader.resolve(name);
    if (resolution.kind === 'folder') {
      const isNearMiss = /^skills$/i.test(name) || (/^skill$/i.test(name) && skillFilesIn(resolution.node).length > 0);
      if (isNearMiss) ignoreNearMiss(name, 'skills', '/');
      else if (isOtherComponent(name, true)) ignore(name, rules.otherComponent, { version: version.id });
    } else if (/^mcp\.json$/i.test(name) || (!has('mcp.json') && /^mcp\.json(c|5|\.txt|\.json)$/i.test(name))) {
      ignoreNearMiss(name, 'mcp.json');
    } else if (name === SHARED_SERVER_FILE) {
      if (has('mcp.json')) ignore(name, rules.otherLayout, { client: undefined });
      else ignore(name, rules.dotMcpOnly, {});
    } else if (isOtherComponent(name, false)) {
      ignore(name, rules.otherComponent, { version: version.id });
    }
  }

  // With no portable manifest, these are named by the finding that rejects the plugin.
  for (const { path, client } of has('plugin.json') ? clientManifestsIn(root) : []) {
    ignore(parentPath(path) || path, rules.otherLayout, { client });
  }
  return found.toSorted((a, b) => compareNames(a.subject.name, b.subject.name));
}

import { inLanes } from '../../base/lanes.ts';
import { COMPONENT_TYPES } from '../../spec/components.ts';
import type { ComponentType, LoadContext } from '../context/context.ts';
import * as fileRules from '../reading/path-rules.ts';
import { Inspection } from '../rules/inspection.ts';
import type { Facts } from '../rules/inspection.ts';
import { discover } from './discovery.ts';
import { listingOf } from './listing.ts';
import { inspectLooseFile, inspectLooseSkill } from './loose.ts';
import { inspectSkill } from './skill.ts';
import type { DiscoveredSkill } from './skill.ts';

export const SKILLS: ComponentType = { ...COMPONENT_TYPES.skills, inspect: inspectSkills };

/** §7.1. */
async function inspectSkills(context: LoadContext): Promise<Facts[]> {
  const { reader } = context;
  const inspection = new Inspection('skills/find');
  const symlink = await reader.symlinkAsTextAt('skills');
  if (symlink) {
    const path = 'skills';
    inspection.report(
      fileRules.symlinkAsText,
      { path },
      { ...symlink.data, path },
      { ...symlink, restsOn: [{ path, part: 'whole' }] },
    );
  }
  const parent = symlink ? 'unusable' : reader.findFolder(inspection, 'skills', '6.2');
  let children: Facts[] = [];
  if (parent === 'missing' && reader.root.children.has('plugin.json')) {
    children.push(...(await inspectLooseSkill(reader, 'SKILL.md')));
  } else if (typeof parent !== 'string') {
    const listing = listingOf(parent);
    const entries = listing.flatMap<DiscoveredSkill | Facts>(
      ({ name, skill }) => skill ?? discover(reader, parent, name),
    );
    reader.reserve(entries.filter((entry) => 'file' in entry).map(({ file }) => file.node));
    children = await inLanes(entries, async (entry) => ('file' in entry ? inspectSkill(context, entry) : entry));
    for (const { name } of listing.filter(({ node }) => node.kind !== 'folder')) {
      children.push(...(await inspectLooseFile(reader, `skills/${name}`)));
    }
  }
  const location = typeof parent === 'string' ? { path: 'skills' } : parent.location;
  const subject = { kind: 'skills', name: 'skills', present: parent !== 'missing' } as const;
  return [inspection.facts(subject, '7.1', location, children)];
}

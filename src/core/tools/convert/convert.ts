// From another layout to Agent Plugins 1.0.0. The mapping is in docs/everywhere.md.
import type { Files } from '../../base/files/tree.ts';
import { Refusal } from '../../base/limits.ts';
import { listed } from '../../base/text/wording.ts';
import { inspectPlugin } from '../../load/load.ts';
import { code } from '../../masking/quoting.ts';
import { keepingPrivate } from '../keeping-private.ts';
import { listClientFiles, listLostComments } from './client-files.ts';
import { keepOldParts } from './keep.ts';
import { convertManifest, listManifest } from './manifest.ts';
import { readOldPlugin } from './old-plugin.ts';
import { Plan } from './plan.ts';
import type { Conversion } from './plan.ts';
import { passVariables } from './server-keys.ts';
import { convertServers } from './servers.ts';
import { finishSkills } from './skill-list.ts';
import { placeSkills } from './skills.ts';
import { sourcesOf, whyNoSource } from './sources.ts';
import type { ConversionSource } from './sources.ts';

export interface ConvertOptions {
  /** The id of a source. The first one by default. */
  from?: string;
  /** The ids of shared changes not to make. */
  leaveOut?: readonly string[];
  /** The name of the plugin's folder, for a source that has no name of its own. */
  folderName: string;
}

export type Converted = Conversion & { source: ConversionSource; others: ConversionSource[] };

export function convertPlugin(files: Files, options: ConvertOptions): Promise<Converted> {
  return keepingPrivate(files, (visible) => planConversion(visible, options));
}

async function planConversion(files: Files, { from, leaveOut = [], folderName }: ConvertOptions): Promise<Converted> {
  const facts = await inspectPlugin(files, {});
  const sources = await sourcesOf(files, facts);
  const source = from === undefined ? sources[0] : sources.find(({ id }) => id === from);
  if (sources.length === 0) throw new Refusal(await whyNoSource(files, facts));
  if (!source) {
    const ids = sources.map(({ id }) => code(id));
    throw new Refusal(`There is no ${code(from ?? '')} to convert from. Choose ${listed(ids, 'or')}.`);
  }
  const old = await readOldPlugin(files, facts, source);

  // A portable plugin's manifest and skills are its author's choice, so they are only added to.
  const plan = new Plan(files, leaveOut, facts.subject.format === 'portable');
  if (plan.wasPortable) await listManifest(plan, old);
  else convertManifest(plan, old, old.skills.find(({ folder }) => folder === '')?.name || folderName);
  const copies = await placeSkills(plan, old, folderName);
  await finishSkills(plan, old, copies);
  const servers = await convertServers(plan, old);
  await listClientFiles(plan, old);
  await listLostComments(plan);
  await keepOldParts(plan, old, copies);
  await passVariables(plan, servers);
  const { edits, carried, changed, lost, shared, cautions } = plan;
  return {
    source,
    others: sources.filter((other) => other !== source),
    edits,
    carried,
    changed,
    lost,
    shared,
    cautions,
  };
}

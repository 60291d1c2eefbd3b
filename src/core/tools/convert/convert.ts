// From another layout to Agent Plugins 1.0.0. The mapping is in docs/convert.md.
import { nodeAt } from '../../base/files/tree.ts';
import type { Files } from '../../base/files/tree.ts';
import { Refusal } from '../../base/limits.ts';
import { code } from '../../base/masking/quoting.ts';
import { valueOf } from '../../base/syntax/json-nodes.ts';
import { listed } from '../../base/text/wording.ts';
import { isOtherComponent } from '../../load/ignored/paths.ts';
import { readJsonAt } from '../../load/reading/json-file.ts';
import { wordingOf } from '../../report/messages/index.ts';
import { loadPlugin } from '../../report/report.ts';
import { convertManifest } from './manifest.ts';
import { Plan } from './plan.ts';
import type { Conversion } from './plan.ts';
import { convertServers } from './servers.ts';
import { finishSkills } from './skill-list.ts';
import { nameOfSkillAt, placeSkills } from './skills.ts';
import { sourcesOf } from './sources.ts';
import type { ConversionSource } from './sources.ts';

export interface ConvertOptions {
  /** The id of a source. The first one by default. */
  from?: string;
  /** The ids of shared changes not to make. */
  leaveOut?: readonly string[];
  /** The name of the plugin's folder, for a source that has no name of its own. */
  folderName: string;
}

export async function convertPlugin(
  files: Files,
  { from, leaveOut = [], folderName }: ConvertOptions,
): Promise<Conversion & { source: ConversionSource; others: ConversionSource[] }> {
  const { outcome } = await loadPlugin(files);
  const sources = sourcesOf(files.root, outcome);
  const source = from === undefined ? sources[0] : sources.find(({ id }) => id === from);
  if (sources.length === 0) throw new Refusal(`There is nothing to convert. ${outcome.findings[0]?.message ?? ''}`);
  if (!source)
    throw new Refusal(
      `There is no ${code(from ?? '')} to convert from. Choose ${listed(
        sources.map(({ id }) => code(id)),
        'or',
      )}.`,
    );
  const { json: manifest, fault } = source.id === 'skills' ? {} : await readJsonAt(files, source.id);
  if (fault) throw new Refusal(`${wordingOf(fault).message} Repair that first.`);

  const plan = new Plan(files, leaveOut);
  // A portable plugin's manifest and skills are its author's choice, so converting twice changes nothing.
  if (outcome.format !== 'portable') {
    convertManifest(plan, source, manifest, (await nameOfSkillAt(plan, '')) ?? folderName);
    await finishSkills(plan, await placeSkills(plan, manifest, folderName));
  }
  await convertServers(plan, source, manifest);
  if (outcome.format !== 'portable') {
    listTheRest(plan);
    if (
      ['hooks', 'commands', 'agents'].some((name) => files.root.children.has(name) || valueOf(manifest?.root, name)) ||
      files.root.children.has('hooks.json')
    ) {
      plan.cautions.push(
        'A root manifest makes Codex and VS Code switch loaders, and Codex was reported to stop running the old manifest’s hooks. This plugin has hooks, commands or agents: check that they still work there.',
      );
    }
  }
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

function listTheRest({ source: { root }, lost }: Plan): void {
  for (const name of [...root.children.keys()].toSorted()) {
    const isFolder = nodeAt(root, name)?.kind === 'folder';
    if (isOtherComponent(name, isFolder)) {
      lost.push({
        subject: code(isFolder ? `${name}/` : name),
        why: 'That is not a component type in 1.0.0.',
        todo: 'It stays, and works only in the old layout.',
      });
    }
    const catalogue = name === 'marketplace.json' ? name : `${name}/marketplace.json`;
    if (/^\.|^marketplace/.test(name) && nodeAt(root, catalogue))
      lost.push({
        subject: code(catalogue),
        why: 'It is a catalogue, and no part of a plugin.',
        todo: 'Convert each plugin in it on its own.',
      });
  }
}

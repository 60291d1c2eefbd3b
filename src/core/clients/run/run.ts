import { isFinalRefusal } from '../../base/limits.ts';
import type { JsonPart, Parts } from '../../layouts/parts.ts';
import { LOADS, noteOf, stoppedBy, withNote } from '../decision.ts';
import type { LoadDecision } from '../decision.ts';
import { modelOf } from '../models/index.ts';
import type { ClientLayout, ClientModel, Installed, Opened } from '../models/model.ts';
import type { ClientProfile } from '../profile.ts';
import * as rules from '../rules.ts';
import { judgeFile, quirkNotes } from './judge.ts';
import { lostSymlink } from './lost.ts';
import { NOTHING } from './model-run.ts';
import type { ModelRun } from './model-run.ts';
import { loadServers } from './servers.ts';
import { loadSkills } from './skills.ts';

const TOP = { path: 'plugin.json' };

function withoutSymlinks(parts: Parts): Installed {
  const isKept = (path: string): boolean => parts.resolve(path).symlinks.length === 0;
  return {
    root: parts.root,
    resolve: (path) => (isKept(path) ? parts.resolve(path) : { kind: 'missing', symlinks: [] }),
    json: async (path) => (isKept(path) ? parts.json(path) : undefined),
  };
}

interface Taken {
  layout: ClientLayout;
  manifest: JsonPart | undefined;
  opened: Opened;
}

async function takeLayout({ layouts }: ClientModel, plugin: Installed): Promise<Taken | undefined> {
  for (const layout of layouts) {
    const manifest = layout.manifest === undefined ? undefined : await plugin.json(layout.manifest);
    const opened = { plugin, manifest: manifest?.json?.root };
    if ((manifest || layout.manifest === undefined) && (layout.takes?.(opened, manifest) ?? true))
      return { layout, manifest, opened };
  }
  return undefined;
}

async function judgePlugin(client: ClientProfile, model: ClientModel, taken: Taken): Promise<LoadDecision> {
  const { layout, manifest, opened } = taken;
  const { install = [] } = model;
  const location = manifest?.facts.location ?? TOP;
  const part = { ...opened, layout };
  const hits = await Promise.all(install.map(async ({ when }) => when(part)));
  const notes = quirkNotes(client, install, hits, part, location);
  const refusal = notes.find(({ rule }) => rule === rules.refuses);
  if (refusal) return stoppedBy(refusal);
  const own = manifest ? await judgeFile(client, layout.judge, { ...manifest, plugin: opened.plugin }) : LOADS;
  const decision = notes.reduce(withNote, own);
  return layout.why
    ? withNote(decision, noteOf(rules.looksElsewhere, location, { client, trait: layout.why }))
    : decision;
}

/** Like the specification's loader, it goes on past a refused manifest, to find all that the author meant to ship. */
async function load(client: ClientProfile, model: ClientModel, parts: Parts): Promise<ModelRun> {
  const taken = await takeLayout(model, model.dropsSymlinks ? withoutSymlinks(parts) : parts);
  if (!taken) {
    const [lost] = model.layouts.flatMap(({ manifest = '' }) => lostSymlink(client, model, parts.root, manifest) ?? []);
    const plugin = stoppedBy(lost ?? noteOf(rules.refuses, TOP, { client, trait: model.noLayout }));
    return { client, model, plugin, skills: NOTHING, mcp: NOTHING };
  }
  const { layout, manifest, opened } = taken;
  return {
    client,
    model,
    layout,
    plugin: await judgePlugin(client, model, taken),
    skills: await loadSkills(client, layout.skills, opened, parts, !model.dropsSymlinks),
    mcp: await loadServers(client, layout, opened, parts, manifest),
    serverFix: await layout.servers.fix?.(opened),
  };
}

export async function runClient(client: ClientProfile, parts: Parts): Promise<ModelRun> {
  const model = await modelOf(client);
  try {
    return await load(client, model, parts);
  } catch (error) {
    // What only a client reads must not cost the specification's verdict.
    if (!isFinalRefusal(error)) throw error;
    const plugin = stoppedBy(noteOf(rules.unknown, TOP, { client, doubt: 'limit' }));
    return { client, model, plugin, skills: NOTHING, mcp: NOTHING };
  }
}

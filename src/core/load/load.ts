import type { Files } from '../base/files/tree.ts';
import { membersOf, textOf, valueOf } from '../base/syntax/json-nodes.ts';
import { applyClient } from '../clients/apply.ts';
import type { LoadOptions } from '../clients/options.ts';
import type { PluginReport, Subject } from '../report/types.ts';
import type { LoadContext } from './context/context.ts';
import { inspectExtensions } from './extensions/extensions.ts';
import { inspectOtherPaths } from './ignored/paths.ts';
import { inspectManifest } from './manifest/manifest.ts';
import { inspectMcp } from './mcp/mcp.ts';
import { PluginReader } from './reading/reader.ts';
import type { Facts } from './rules/inspection.ts';
import type { SkillCache } from './skills/skill.ts';
import { inspectSkills } from './skills/skills.ts';
import { CURRENT } from './versions.ts';
import type { SpecVersion } from './versions.ts';

export interface PluginFacts extends Facts {
  subject: Extract<Subject, { kind: 'plugin' }>;
  /** Left out when the plugin declares none that is supported. */
  version: SpecVersion | undefined;
  linksUnseen: boolean;
  /** The paths that commands, arguments and working folders lead through. */
  namedPaths: ReadonlySet<string>;
}

/** Says what a client does with these files. A bad plugin is an ordinary result; only unreadable input throws. */
export async function loadPlugin(files: Files, options: LoadOptions = {}): Promise<PluginReport> {
  return applyClient(await inspectPlugin(files, options), options);
}

/** The order of §5.1 and §6. It goes on past a fault, so that an author sees every problem at once. */
export async function inspectPlugin(
  files: Files,
  { draft }: LoadOptions,
  skillCache: SkillCache = new WeakMap(),
): Promise<PluginFacts> {
  const reader = new PluginReader(files);
  const supported = draft ? [CURRENT, (await import('./draft/version.ts')).DRAFT] : [CURRENT];
  const manifest = await inspectManifest(reader, supported);
  const { inspection, json, version, declaredVersion } = manifest;
  const context: LoadContext = { reader, version: version ?? CURRENT, declaredVersion, skillCache };

  const children = [
    await inspectSkills(context),
    await inspectMcp(context),
    ...(await Promise.all(context.version.additions.map(({ inspect }) => inspect(context)))).flat(),
    ...manifest.ignoredFields,
    ...inspectOtherPaths(context),
    ...inspectExtensions(reader, json),
  ];
  inspection.begin('package/rest');
  reader.reportOtherLinks(inspection, files.root, '');

  const subject: PluginFacts['subject'] = {
    kind: 'plugin',
    name: textOf(valueOf(json?.root, 'name')) ?? '',
    version: textOf(valueOf(json?.root, 'version')),
    format: manifest.format,
    fields: [...membersOf(json?.root).keys()],
  };
  return {
    ...inspection.facts(subject, '5', manifest.location, children),
    subject,
    version,
    linksUnseen: files.linksUnseen ?? false,
    namedPaths: reader.named,
  };
}

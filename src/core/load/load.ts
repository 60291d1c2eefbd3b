import type { Files } from '../base/files/tree.ts';
import { membersOf, textAt } from '../base/syntax/json-nodes.ts';
import type { LoadContext, SpecVersion } from './context/context.ts';
import { inspectExtensions } from './extensions/extensions.ts';
import { inspectOtherPaths } from './ignored/paths.ts';
import { inspectManifest } from './manifest/manifest.ts';
import { PluginReader } from './reading/reader.ts';
import type { Facts } from './rules/inspection.ts';
import type { Subject } from './rules/subject.ts';
import { CURRENT } from './versions.ts';

export interface PluginFacts extends Facts {
  subject: Extract<Subject, { kind: 'plugin' }>;
  /** Left out when the plugin declares none that is supported. */
  version: SpecVersion | undefined;
  linksUnseen: boolean;
  /** The paths that commands, arguments and working folders lead through. */
  namedPaths: ReadonlySet<string>;
  context: LoadContext;
}

/** The order of §5.1 and §6. It goes on past a fault, so that an author sees every problem at once. */
export async function inspectPlugin(files: Files, { draft }: { draft?: boolean }): Promise<PluginFacts> {
  const reader = new PluginReader(files);
  const manifest = await inspectManifest(reader, CURRENT, draft ? [(await import('./draft.ts')).DRAFT] : []);
  const { inspection, json, version, declaredVersion } = manifest;
  const context: LoadContext = { reader, version: version ?? CURRENT, declaredVersion };

  const { components, reserved } = context.version;
  const parts: Facts[] = [];
  for (const { inspect } of [...components, ...reserved]) parts.push(...(await inspect(context)));
  const children = [
    ...parts,
    ...manifest.ignoredFields,
    ...inspectOtherPaths(context),
    ...inspectExtensions(reader, json),
  ];
  inspection.begin('package/rest');
  reader.reportOtherSymlinks(inspection, files.root, '');

  const subject: PluginFacts['subject'] = {
    kind: 'plugin',
    name: textAt(json?.root, 'name') ?? '',
    version: textAt(json?.root, 'version'),
    format: manifest.format,
    fields: [...membersOf(json?.root).keys()],
  };
  return {
    ...inspection.facts(subject, '5', manifest.location, children),
    subject,
    version,
    linksUnseen: files.linksUnseen ?? false,
    namedPaths: reader.named,
    context,
  };
}

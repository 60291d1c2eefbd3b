import type { FolderNode } from '../../base/files/tree.ts';
import { clientManifestsIn } from '../../load/reading/client-manifests.ts';
import type { OutcomeOf } from '../../report/types.ts';

/** Something that a plugin can be converted from. */
export interface ConversionSource {
  /** The manifest's path, or `skills` for bare skills. */
  id: string;
  label: string;
  client?: string;
}

/** Whether Convert has anything to offer. It needs only the report, so the page can ask without the converter. */
export function isConvertible({ format, children }: OutcomeOf<'plugin'>): boolean {
  if (format !== 'portable') return format !== 'none';
  return children.some(({ findings }) => findings.some(({ rule }) => rule === 'ignored/dot-mcp-only'));
}

export function sourcesOf(root: FolderNode, { format }: OutcomeOf<'plugin'>): ConversionSource[] {
  if (format === 'client')
    return clientManifestsIn(root).map(({ path, client }) => ({
      id: path,
      label: client ?? `the layout of ${path}`,
      client,
    }));
  if (format === 'bare-skill') return [{ id: 'skills', label: 'bare skills' }];
  if (format === 'none') return [];
  return [
    {
      id: 'plugin.json',
      label: format === 'portable' ? 'a plugin that is half way' : 'a manifest with no Agent Plugins $schema',
    },
  ];
}

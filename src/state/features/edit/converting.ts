import type { ConvertOptions } from '../../../core/tools/convert/convert.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { runJob } from '../../../worker/client.ts';
import type { ConversionPreview } from '../../../worker/jobs.ts';
import { fallbackName, useWorkspace } from '../../session/workspace.ts';

export type Converted = ConversionPreview & { about: Snapshot };

export async function previewConversion(
  choices: Omit<ConvertOptions, 'folderName'>,
  signal: AbortSignal,
): Promise<Converted> {
  const { snapshot, options } = useWorkspace.getState();
  const folderName = fallbackName(useWorkspace.getState());
  const preview = await runJob((jobs) => jobs.previewConversion(snapshot, { ...choices, folderName }, options), signal);
  return { ...preview, about: snapshot };
}

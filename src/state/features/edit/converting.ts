import type { ConvertOptions } from '../../../core/tools/convert/convert.ts';
import type { ConversionSource } from '../../../core/tools/convert/sources.ts';
import type { Snapshot } from '../../../sources/snapshot.ts';
import { runJob } from '../../../worker/client.ts';
import type { ConversionPreview } from '../../../worker/jobs.ts';
import { fallbackName, openPluginIn, openPluginKey, useWorkspace } from '../../session/workspace.ts';
import type { Work } from '../../shell/feedback.ts';
import { applyFromTop } from './applying.ts';
import { useNotCarried } from './not-carried.ts';

type Converted = ConversionPreview & { about: Snapshot };

export function conversionSources({ signal }: Work): Promise<ConversionSource[]> {
  return runJob((jobs) => jobs.conversionSources(useWorkspace.getState().snapshot), signal);
}

export function applyConversion(
  { about, edits, lost }: Pick<Converted, 'about' | 'edits' | 'lost'>,
  label: string,
): void {
  const state = useWorkspace.getState();
  const key = openPluginKey(state);
  if (key !== undefined && state.snapshot === about) useNotCarried.setState({ [key]: lost });
  applyFromTop(about, label, edits);
}

export async function previewConversion(
  { signal, onStage }: Work,
  choices: Omit<ConvertOptions, 'folderName'>,
): Promise<Converted> {
  const { snapshot, options } = useWorkspace.getState();
  const folderName = fallbackName(useWorkspace.getState());
  const plugin = openPluginIn(useWorkspace.getState());
  const preview = await runJob(
    (jobs) => jobs.previewConversion(plugin, { ...choices, folderName }, options),
    signal,
    onStage,
  );
  return { ...preview, about: snapshot };
}

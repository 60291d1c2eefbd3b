// This tab's trail. Each detour starts on a page or in the guide, so this is loaded with them.
import * as v from 'valibot';
import { create } from 'zustand';
import { useWorkspace } from '../session/workspace.ts';
import { isEmbed } from '../shell/embed.ts';
import { useRoute } from './navigation.ts';
import { trailAfter, trailSchema } from './trail.ts';
import type { Trail } from './trail.ts';

const KEY = 'agent-plugins-playground:trail';

function storedTrail(): Trail {
  try {
    return isEmbed ? {} : v.parse(trailSchema, JSON.parse(sessionStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}

export const useTrail = create<Trail>(storedTrail);

export function noteTrail(): void {
  const { workbench } = useRoute.getState();
  const { workspace } = useWorkspace.getState();
  if (workbench === undefined || !workspace) return;
  const trail = trailAfter(useTrail.getState(), workbench, workspace);
  useTrail.setState(trail, true);
  try {
    if (!isEmbed) sessionStorage.setItem(KEY, JSON.stringify(trail));
  } catch {
    // Without storage, the way back lasts until a reload.
  }
}

noteTrail();
useRoute.subscribe(noteTrail);

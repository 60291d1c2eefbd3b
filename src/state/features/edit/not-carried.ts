import { create } from 'zustand';
import type { Item } from '../../../core/tools/convert/plan.ts';

/** What each plugin's last conversion could not carry, by `openPluginKey`. A file that was rewritten no longer tells. */
export const useNotCarried = create<Record<string, readonly Item[] | undefined>>(() => ({}));

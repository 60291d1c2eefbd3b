import type { OnStage } from '../../core/tools/fix/references/text-cache.ts';
import type { OnProgress } from '../../sources/listing.ts';

export type { OnStage };

export function stage(name: string, onStage: OnStage): OnProgress {
  let last = 0;
  return (done, total) => {
    if (performance.now() - last < 80) return;
    last = performance.now();
    onStage(name, done, total);
  };
}

import type { OnProgress, OnStage } from '../../core/base/lanes.ts';

/** Each report is a message to the page, so only a dozen a second get through. The first of a stage always does. */
export function throttled(onStage: OnStage): OnStage {
  const lastAt = new Map<string, number>();
  return (name, done, total) => {
    if (performance.now() - (lastAt.get(name) ?? -Infinity) < 80) return;
    lastAt.set(name, performance.now());
    onStage(name, done, total);
  };
}

export function stage(name: string, onStage: OnStage): OnProgress {
  return throttled(onStage).bind(null, name);
}

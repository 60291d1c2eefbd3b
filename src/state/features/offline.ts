import { useRoute } from '../routing/navigation.ts';
import { useResult } from '../session/result.ts';

function register(): void {
  // It is missing over plain HTTP, and a browser may refuse it. The page then simply needs the network.
  if (import.meta.env.PROD && 'serviceWorker' in navigator)
    navigator.serviceWorker.register('service-worker.js').catch(() => undefined);
}

/** The service worker downloads the whole site, so it waits for the first verdict, if one is coming. */
export function startOffline(): void {
  if (useRoute.getState().route.kind === 'page') return register();
  useResult.subscribe((now, before) => now.hasAnswered && !before.hasAnswered && register());
}

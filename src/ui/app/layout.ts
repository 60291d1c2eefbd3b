import { useSyncExternalStore } from 'react';

export type Layout = 'wide' | 'medium' | 'phone';

// The second is a phone held sideways.
const isPhone = matchMedia('(width < 640px), (width < 1100px) and (height < 500px)');
const isWide = matchMedia('(width >= 1100px)');

function subscribe(onChange: () => void): () => void {
  for (const query of [isPhone, isWide]) query.addEventListener('change', onChange);
  return () => {
    for (const query of [isPhone, isWide]) query.removeEventListener('change', onChange);
  };
}

export function useLayout(): Layout {
  return useSyncExternalStore(subscribe, () => (isWide.matches ? 'wide' : isPhone.matches ? 'phone' : 'medium'));
}

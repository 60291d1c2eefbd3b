import type { ReactNode } from 'react';

export function Clients(): ReactNode {
  return null;
}

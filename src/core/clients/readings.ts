/** How narrowly a generic client reads the Agent Skills specification. The first is the default. */
export const READINGS = ['spec', 'lenient', 'strict'] as const;
export type Reading = (typeof READINGS)[number];

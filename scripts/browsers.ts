// The oldest browsers that the site runs in.

/** Keep the features in `src/offline/start-check.ts` and the README in step with these. */
const OLDEST = { Chrome: 120, Edge: 120, Firefox: 125, Safari: 17 };

export const BROWSER_NAMES = Object.entries(OLDEST).map(([name, version]) => `${name} ${version}`);

export const BUILD_TARGET = [...BROWSER_NAMES, `iOS ${OLDEST.Safari}`].map((name) =>
  name.toLowerCase().replace(' ', ''),
);

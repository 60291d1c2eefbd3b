import { programPath } from '../../scripts/programs.js';
import { proxyFor } from './github-proxy.ts';
import { API, GitHub, RAW } from './github.ts';
import { test as base } from './page.ts';

/** Tests whose browser finds the stand-in at GitHub's two hosts, over real HTTPS with real CORS. */
export const test = base.extend<{ github: GitHub }>({
  standInOrigins: [[`https://${API}`, `https://${RAW}`], { option: true }],
  ignoreHTTPSErrors: true,
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  github: async ({}, provide, info) => {
    info.skip(!programPath('git') || !programPath('openssl'), 'The stand-in needs git and openssl.');
    await provide(new GitHub());
  },
  proxy: async ({ github }, provide) => {
    using proxy = await proxyFor(github);
    await provide({ server: `http://127.0.0.1:${proxy.port}`, bypass: '127.0.0.1,localhost' });
  },
});

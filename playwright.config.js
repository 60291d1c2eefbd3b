import { defineConfig } from '@playwright/test';
import { CHROME_ARGS, testBrowserPath } from './scripts/programs.js';

const port = Number(process.env.TEST_PORT ?? 4391);

export default defineConfig({
  testDir: 'test/browser',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1440, height: 800 },
    // Only the tests of offline use need it, and it downloads the whole site.
    serviceWorkers: 'block',
    launchOptions: { executablePath: testBrowserPath(), args: CHROME_ARGS },
  },
  webServer: { command: `node dist/node/cli.js serve --port ${port}`, port },
});

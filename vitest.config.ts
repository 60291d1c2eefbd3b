import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/unit/**/*.test.ts'],
    setupFiles: ['test/support/runs.ts'],
    testTimeout: 120_000,
    isolate: false,
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    expect: { requireAssertions: true },
    tags: [{ name: 'slow', description: 'Needs huge inputs or very many processes. `npm run test:quick` skips it.' }],
  },
});

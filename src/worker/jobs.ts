// Long work. A job has a worker to itself, so it never delays typing, and is cancelled by ending that worker.
export * from './jobs/converting.ts';
export * from './jobs/github.ts';
export * from './jobs/insights.ts';
export * from './jobs/keys.ts';
export * from './jobs/marketplace.ts';
export * from './jobs/opening.ts';
export * from './jobs/repairs.ts';
export * from './jobs/sharing.ts';
export * from './jobs/starting.ts';

import { repositoriesOf } from '../fixture.ts';

export const CODEX_REPOSITORIES = repositoriesOf('codex', {});

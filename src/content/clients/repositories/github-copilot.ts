import { repositoriesOf } from '../fixture.ts';

export const COPILOT_REPOSITORIES = repositoriesOf('github-copilot', {});

import { repositoriesOf } from '../fixture.ts';

export const CLAUDE_CODE_REPOSITORIES = repositoriesOf('claude-code', {});

import { repositoriesOf } from '../fixture.ts';

export const OPENCLAW_REPOSITORIES = repositoriesOf('openclaw', {});

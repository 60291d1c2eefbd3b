// What a change to a plugin's files does to each client.
import type { Files } from '../base/files/tree.ts';
import { groupBy } from '../base/group-by.ts';
import type { Component } from './components.ts';
import { surelyWorks } from './decision.ts';
import { KINDS } from './kinds.ts';
import type { ClientProfile } from './profile.ts';
import type { ClientResult } from './result.ts';
import { surveyPlugin } from './survey.ts';

export interface Effect {
  client: ClientProfile;
  /** Those that are known to work only after the change, and only before it. */
  gained: Component[];
  lost: Component[];
}

function identityOf({ kind, facts }: Component): string {
  return `${kind}:${KINDS[kind].identityOf(facts)}`;
}

/** Two components may have one name, so each of `others` stands for one only. */
function without(components: readonly Component[], others: readonly Component[]): Component[] {
  const spare = groupBy(others, identityOf);
  return components.filter((one) => !spare.get(identityOf(one))?.pop());
}

function workingIn(result: ClientResult | undefined, components: readonly Component[]): Component[] {
  return components.filter((one) => result && surelyWorks(result.decisionFor(one)));
}

/** For the specification, and then each client that we ran. A component that only moves is neither lost nor gained. */
export async function effectOf(before: Files, after: Files): Promise<Effect[]> {
  const [old, next] = [await surveyPlugin(before, {}), await surveyPlugin(after, {})];
  return old.counted.map((result, index) => {
    const [worked, works] = [workingIn(result, old.components), workingIn(next.counted[index], next.components)];
    return { client: result.client, gained: without(works, worked), lost: without(worked, works) };
  });
}

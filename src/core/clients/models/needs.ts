// What a server needs from its user. That is no fault of the plugin.
import { textAt, valueOf } from '../../base/syntax/json-nodes.ts';
import type { JsonNode } from '../../base/syntax/json-nodes.ts';
import type { Quirk } from './model.ts';

// Other clients set these, and no user does.
const OF_A_CLIENT =
  /^((\w+_)?PLUGIN_(ROOT|DATA)|CLAUDE_PROJECT_DIR|extensionPath|workspace\w*|userHome|pathSeparator)$/;

/** The environment variable that a placeholder names, if it is one that a user would set. */
export function variableOf(placeholder: string): string | undefined {
  const name = /^\$\{(\w+)\}$/.exec(placeholder)?.[1];
  return name === undefined || OF_A_CLIENT.test(name) ? undefined : name;
}

/** For the `when` of a quirk whose outcome is `needs`. */
export function namesNeeded(names: readonly (string | undefined)[]): string | undefined {
  return [...new Set(names.filter(Boolean))].join(', ') || undefined;
}

export const NEEDS_VARIABLES = {
  outcome: 'needs',
  about: 'needs an environment variable',
  says: (names) => `takes ${names} from the user’s environment. Each user has to supply their own.`,
} satisfies Partial<Quirk<never>>;

/** `field` holds the client's OAuth settings. Without those, only the server knows whether it asks for a login. */
export function needsSignIn(field: string): Quirk<{ node: JsonNode }> {
  return {
    evidence: 'starting/sign-in',
    outcome: 'needs',
    about: 'needs a sign-in',
    says: `lists this server, and its \`${field}\` says that each user has to sign in to it.`,
    when: ({ node }) => textAt(node, 'url') !== undefined && valueOf(node, field) !== undefined && 'sign-in',
  };
}

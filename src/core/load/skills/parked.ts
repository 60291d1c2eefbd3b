// An author turns a skill off by giving it, or a folder around it, a name that no client loads.

const MARKED = /^[._~#!]|[_~]$/;
const WORD = String.raw`disabled?|inactive|off|archived?s?|attic|deprecated|obsolete|retired|removed|legacy|old|unused|ignored?|hidden|private|internal|parked|trash|graveyard|backups?|bak|orig|copy|drafts?|wip|todo|backlog|in[-_ ]?progress|incubat(?:or|ing)|experiment(?:al|s)?|staging|unreleased|te?mp|templates?|examples?|samples?|fixtures|tests?`;
const HAS_WORD = new RegExp(`(?:^|[^a-z])(?:${WORD})(?![a-z])`, 'i');
const ENDS_IN_WORD = new RegExp(`(?:^|\\.)(?:${WORD})$|[-_ ](?:disabled|deprecated|archived|old|bak|wip)$`, 'i');

/** As in `_review` or `.review`. */
export function isMarkedAsParked(name: string): boolean {
  return MARKED.test(name);
}

/** `groups` are the folders between `skills/` and the skill. `drafts/` is parked, and a skill named `email-drafts` is not. */
export function isParked(groups: readonly string[], name: string): boolean {
  return (
    [...groups, name].some(isMarkedAsParked) || groups.some((group) => HAS_WORD.test(group)) || ENDS_IN_WORD.test(name)
  );
}

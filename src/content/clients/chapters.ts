// The table of rules by client, as the page lists it.
import { RUN_CLIENTS } from '../../core/clients/profiles.ts';
import type { Chapter } from '../rules/reference.ts';
import { searchTextOf } from '../rules/search.ts';
import type { Fixture } from './fixture.ts';
import { FIXTURES } from './fixtures/index.ts';
import { ruleFixtureId } from './fixtures/rules.ts';

export interface FixtureRow {
  fixture: Fixture;
  heading: string;
  /** The id of the rule whose example it is. */
  rule?: string;
  /** More words to find it by. */
  keywords: string;
}

export function fixtureChapters(ofRules: readonly Chapter[]): { title: string; rows: FixtureRow[] }[] {
  const byId = new Map(FIXTURES.map((fixture) => [fixture.id, fixture]));
  const rules = ofRules.map(({ title, rules: own }) => ({
    title,
    rows: own.flatMap((rule) => {
      const { id, heading } = rule;
      const fixture = byId.get(ruleFixtureId(id, 'failing'));
      return fixture ? { fixture, heading, rule: id, keywords: searchTextOf(rule) } : [];
    }),
  }));
  const quirks = RUN_CLIENTS.map(({ id, label }) => ({
    title: `Behaviour specific to ${label}`,
    rows: FIXTURES.filter((fixture) => fixture.id.startsWith(`${id}/`)).map((fixture) => ({
      fixture,
      heading: fixture.about,
      keywords: label,
    })),
  }));
  return [...rules, ...quirks];
}

import { groupBy } from '../../base/group-by.ts';
import { eventKeyOf } from '../../formats/index.ts';
import { readHookLists } from '../../layouts/hook-lists.ts';
import { isFactOf } from '../../load/rules/inspection.ts';
import type { Fact } from '../../load/rules/inspection.ts';
import { below, noteOf } from '../decision.ts';
import type { HookReader } from '../models/model.ts';
import * as rules from '../rules.ts';
import type { Installation } from './install.ts';
import { judgeEntry, judgeFile } from './judge.ts';
import type { Entry, Found, Source } from './model-run.ts';

/** Many handlers can have one fault, which is told for the first. */
function distinct(notes: readonly Fact[]): Fact[] {
  const groups = groupBy(notes, (note) => ('trait' in note.data ? note.data.trait : note));
  return [...groups.values()].map(([first]) => first);
}

/** One event, given each of its handlers. A list that fails says so itself. */
function eventOf(handlers: readonly Entry[]): Entry[] {
  const loaded = handlers.filter(({ decision }) => decision.status === 'loaded');
  if (!loaded[0]) return handlers.slice(0, 1);
  const notes = handlers.flatMap(({ decision }) =>
    decision.status === 'unreached'
      ? []
      : decision.notes.map((note) =>
          isFactOf(note, rules.refuses) ? noteOf(rules.cutsShort, note.location, note.data, note.fixes) : note,
        ),
  );
  return [{ facts: loaded[0].facts, decision: { status: 'loaded', notes: distinct(notes) } }];
}

export async function loadHooks({ client, opened, manifest }: Installation, reader: HookReader): Promise<Found> {
  const sources: Source[] = [];
  const handlers: Entry[] = [];
  for (const list of await readHookLists(opened.plugin, manifest?.json, await reader.sources(opened), reader)) {
    const holder = await judgeFile(client, reader.list, { ...list, ...opened });
    sources.push({ path: list.path, decision: holder });
    for (const handler of list.handlers) {
      const { facts, event } = handler;
      const subject = { ...facts.subject, name: reader.nameOf?.(event.name) ?? event.name };
      const decision = below(holder, judgeEntry(client, reader.handler, { ...handler, ...opened }));
      handlers.push({ facts: { ...facts, subject }, decision });
    }
  }
  const events = groupBy(handlers, ({ facts }) => eventKeyOf(facts.subject.name));
  return { sources, entries: [...events.values()].flatMap(eventOf), where: reader.where };
}

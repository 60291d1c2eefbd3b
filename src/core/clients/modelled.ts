// Sets what a modelled client does beside the specification's facts. Errors and warnings stay the specification's.
import { isWithin } from '../base/files/tree.ts';
import { otherComponent } from '../load/ignored/rules.ts';
import type { PluginFacts } from '../load/load.ts';
import { isFactOf } from '../load/rules/inspection.ts';
import type { Fact, Facts } from '../load/rules/inspection.ts';
import { applyProfile } from './apply.ts';
import type { Decision } from './apply.ts';
import type { Component } from './components.ts';
import * as rules from './rules.ts';
import { below, doubted, isUncertain, LOADS, noteOf, stoppedBy, surelyWorks, withNote } from './ruling.ts';
import type { Ruling } from './ruling.ts';
import type { Entry, Loading } from './run/loading.ts';
import { lostSymlink } from './run/lost.ts';
import type { Standing } from './standing.ts';

type Type = 'skills' | 'mcp';
const TYPE_OF = { skill: 'skills', server: 'mcp' } as const;

export class ModelledStanding implements Standing {
  readonly client: Standing['client'];
  readonly plugin: Ruling;
  readonly brokenSource: Ruling | undefined;
  readonly #facts: PluginFacts;
  readonly #loading: Loading;
  readonly #portable: readonly Component[];
  readonly #matches: ReadonlyMap<Component, Entry>;

  constructor(
    facts: PluginFacts,
    loading: Loading,
    portable: readonly Component[],
    matches: ReadonlyMap<Component, Entry>,
  ) {
    this.client = loading.client;
    this.#facts = facts;
    this.#loading = loading;
    this.#portable = portable;
    this.#matches = matches;
    this.plugin = this.#beside(loading.plugin, facts);
    const sources = this.plugin.status === 'loaded' ? [...loading.skills.sources, ...loading.mcp.sources] : [];
    this.brokenSource = sources.find(({ ruling }) => !surelyWorks(ruling))?.ruling;
  }

  readonly shows = (component: Component): boolean => component.isPortable || this.#matches.has(component);

  readonly fateOf = (component: Component): Ruling => below(this.plugin, this.#ownFate(component));

  #ownFate(component: Component): Ruling {
    const { kind, facts, isPortable } = component;
    const entry = this.#matches.get(component);
    if (!entry) return this.#notFound(TYPE_OF[kind], facts, isPortable);
    const { location } = entry.facts;
    if (isPortable && location.path === facts.location.path) return this.#beside(entry.ruling, facts);
    const ruling = this.#beside(entry.ruling, undefined);
    const where = this.#readingOf(TYPE_OF[kind])?.where;
    // Where it was found explains only a part that works. The trait's hint is for one that is not found.
    if (!where || !surelyWorks(ruling)) return ruling;
    const data = { client: this.client, trait: { ...where, hint: undefined } };
    return withNote(ruling, noteOf(rules.looksElsewhere, location, data));
  }

  #readingOf(type: Type): NonNullable<Loading['layout']>['skills' | 'servers'] | undefined {
    return this.#loading.layout?.[type === 'mcp' ? 'servers' : 'skills'];
  }

  #notFound(type: Type, { location }: Facts, isPortable: boolean): Ruling {
    const { client, model, layout, serverFix } = this.#loading;
    const { root } = this.#facts.context.reader;
    const lost = isPortable || layout?.why ? lostSymlink(client, model, root, location.path) : undefined;
    if (lost) return stoppedBy(lost);
    const source = this.#loading[type].sources.find(({ path }) => isWithin(location.path, path));
    const trait = this.#readingOf(type)?.where;
    const fixes = [type === 'mcp' && isPortable ? serverFix : undefined];
    const notes = trait ? [noteOf(rules.doesNotLook, location, { client, trait }, fixes)] : [];
    return below(source?.ruling ?? LOADS, { status: 'ignored', notes });
  }

  /** A fault that is no finding of the specification is told by a note if it stops the client, and else not at all. */
  #beside(ruling: Ruling, shown: Facts | undefined): Ruling {
    const { status, cause } = ruling;
    if (!cause && ruling.notes.length === 0) return ruling;
    const isShown = ({ rule, location }: Fact): boolean =>
      shown?.found.some((fact) => fact.rule === rule && fact.location.path === location.path) ?? false;
    const notes = ruling.notes.filter((note) => !isFactOf(note, rules.tolerates) || isShown(note.data.error));
    if (status !== 'failed' || !cause || notes.includes(cause) || isShown(cause))
      return notes.length === ruling.notes.length ? ruling : { status, cause, notes };
    const note = noteOf(rules.cannotRead, cause.location, { client: this.client, error: cause }, cause.fixes);
    return { status, cause: note, notes: [...notes, note] };
  }

  readonly tree = (): Decision => {
    const children = this.#facts.children.map((child) => {
      const { kind } = child.subject;
      return kind === 'skills' || kind === 'mcp' ? this.#typeDecision(kind, child) : this.#otherDecision(child);
    });
    return { facts: this.#facts, ruling: this.plugin, children };
  };

  #typeDecision(type: Type, facts: Facts): Decision {
    const ruling = this.#typeRuling(type, facts);
    const isOwn = ({ kind }: Component): boolean => TYPE_OF[kind] === type;
    const portable = new Map(this.#portable.map((one) => [one.facts, one]));
    const others = new Map(
      [...this.#matches].flatMap(([one, entry]) => (!one.isPortable && isOwn(one) ? [[entry, one] as const] : [])),
    );
    const entryAt = new Map([...others.keys()].map((entry) => [entry.facts.location.path, entry]));

    const decide = (component: Component, shown: Facts | undefined): Decision => {
      const found = this.#matches.get(component)?.facts ?? component.facts;
      const isSame = shown === component.facts && shown.location.path === found.location.path;
      const subject = { ...found.subject, name: component.name, ...(component.isCopy && { isCopy: true }) };
      const own = this.fateOf(component);
      // The box that holds it says why.
      const isTold = ruling.status !== 'loaded' || own.status === 'unreached';
      const notes = own.notes.filter(({ rule }) => !isTold || rule === rules.unknown);
      const status = ruling.status === 'failed' ? 'unreached' : own.status;
      return {
        facts: isSame ? shown : { ...found, subject, found: shown?.found ?? [] },
        ruling: isTold ? { status, cause: own.cause, notes } : own,
        children: [],
      };
    };

    const children = facts.children.map((child): Decision => {
      // A skill that the specification passes over takes the place of the row that says so.
      const entry = child.subject.kind === 'path' ? entryAt.get(child.location.path) : undefined;
      const component = entry ? others.get(entry) : portable.get(child);
      if (entry) others.delete(entry);
      return component ? decide(component, child) : applyProfile(child, this.client, 'spec');
    });
    children.push(...Array.from(others.values(), (component) => decide(component, undefined)));
    const subject = { kind: type, name: facts.subject.name, present: ruling.status !== 'absent' };
    return { facts: ruling.status === 'unreached' ? facts : { ...facts, subject }, ruling, children };
  }

  #typeRuling(type: Type, facts: Facts): Ruling {
    if (this.plugin.status !== 'loaded') return { status: 'unreached', notes: [] };
    const { sources, entries } = this.#loading[type];
    const isPresent = 'present' in facts.subject && facts.subject.present;
    const all = sources.map(({ ruling }) => this.#beside(ruling, facts));
    const notes = all.flatMap((ruling) => ruling.notes);
    const isRead = all.some(({ status }) => status === 'loaded');
    if (isRead) return { status: isPresent || entries.length > 0 || notes.length > 0 ? 'loaded' : 'absent', notes };
    if (all[0]) return { ...all[0], notes };
    if (!isPresent) return { status: 'absent', notes };
    const isNoFolder = type === 'skills' && facts.found.find(({ severity }) => severity === 'error');
    return isNoFolder ? { status: 'failed', cause: isNoFolder, notes } : this.#notFound(type, facts, true);
  }

  #otherDecision(facts: Facts): Decision {
    const { layout, skills, mcp } = this.#loading;
    const { subject, location, found } = facts;
    const { status } = this.plugin;
    const decision = applyProfile(
      facts,
      this.client,
      'spec',
      subject.kind === 'extension' && layout?.why ? 'ignored' : status,
    );
    if (status !== 'loaded' || isUncertain(this.plugin)) return decision;
    if (found.some(({ rule }) => rule === otherComponent))
      return { ...decision, ruling: doubted(decision.ruling, this.client, location, { doubt: 'other-component' }) };
    const read = [layout?.manifest ?? [], [...skills.sources, ...mcp.sources].map(({ path }) => path)].flat();
    const isRead =
      subject.kind === 'field'
        ? layout?.why && layout.manifest === location.path && ['skills', 'mcpServers'].includes(subject.name)
        : subject.kind === 'path' && read.some((path) => isWithin(path, location.path));
    return isRead ? { ...decision, ruling: LOADS } : decision;
  }
}

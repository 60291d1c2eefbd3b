import { expect, test } from 'vitest';
import { Refusal } from '../../../../src/core/base/limits.ts';
import { parseRoute } from '../../../../src/state/routing/route.ts';
import { Router } from '../../../../src/state/routing/router.ts';
import type { Resolve } from '../../../../src/state/routing/router.ts';
import { newSession } from '../../../../src/state/session/session.ts';
import type { Session } from '../../../../src/state/session/session.ts';
import { Sessions } from '../../../../src/state/session/sessions.ts';
import { sessionOf, withTyping } from '../../../support/tabs.ts';

const builtIn: Resolve = async (route) => {
  if (route.kind === 'page') return undefined;
  if (route.kind !== 'example' && route.kind !== 'lesson') throw new Refusal('Nothing is there.');
  return { session: newSession({ name: route.id, origin: route }, sessionOf({ a: '' }).revision) };
};

function page({ canStore = true, parksAll = false, resolve = builtIn } = {}) {
  const entries: { hash: string; note?: unknown }[] = [{ hash: '' }];
  const entry = () => entries[entries.length - 1];
  const sessions = new Sessions({ parksAll });
  const router = new Router({
    address: {
      hash: () => entry().hash,
      note: () => entry().note,
      set: (hash, how, note) => entries.splice(how === 'push' ? entries.length : -1, 1, { hash, note }),
    },
    sessions,
    enter: (session) => sessions.open(session),
    canStore: () => canStore,
  });
  router.start(resolve);
  const change = (to: (session: Session) => Session) => sessions.update(sessions.current?.key ?? '', to);
  return {
    router,
    sessions,
    change,
    hash: () => entry().hash,
    edit: () => change((session) => withTyping(session, 'a', 'edited')),
    go: (hash: string) => (entries.push({ hash }), router.follow()),
    back: () => (entries.pop(), router.follow()),
  };
}

test.each([
  ['', { kind: 'home' }],
  ['#rule/skill/name', { kind: 'page', page: 'rules', id: 'skill/name' }],
  ['#clients/codex/symlinks', { kind: 'page', page: 'clients', id: 'codex/symlinks' }],
  ['#rule/skill/name/failing', { kind: 'rule-example', id: 'skill/name', side: 'failing' }],
  ['#v1/abc', { kind: 'link', version: 1, data: 'abc' }],
  ['#reference', { kind: 'page', page: 'reference' }],
  ['#spec', { kind: 'page', page: 'spec' }],
  ['#spec/7.2.1/stdio', { kind: 'page', page: 'spec', id: '7.2.1/stdio' }],
  ['#what', { kind: 'unknown' }],
])('%s is read', (hash, route) => expect(parseRoute(hash)).toEqual(route));

test.each([
  '#lesson/names',
  '#example/minimal',
  '#workspace/a',
  '#fixture/codex/symlinks',
  '#rule',
  '#rule/skill/name',
  '#rule/skill/name/failing',
  '#clients/codex/symlinks',
  '#spec/5.2',
  '#v1/abc',
])('%s may end in a slash', (hash) => expect(parseRoute(`${hash}/`)).toEqual(parseRoute(hash)));

test('an example takes its workspace’s address at the first edit, and a lesson keeps its own', async () => {
  const { go, edit, hash, sessions } = page();
  await go('#example/a');
  expect(hash()).toBe('#example/a');
  edit();
  expect(hash()).toBe(`#workspace/${sessions.current?.workspace.id}`);
  await go('#example/a');
  expect(sessions.current?.past).toEqual([]);
  await go('#lesson/b');
  edit();
  expect(hash()).toBe('#lesson/b');
});

test('a link that is saved on arrival gives way to the address of what it became', async () => {
  const origin = { kind: 'lesson', id: 'b' } as const;
  const session = { ...newSession({ name: 'b', origin }, sessionOf({}).revision), isKept: true };
  const { go, hash } = page({ resolve: async () => ({ session }) });
  await go('#v1/abc');
  expect(hash()).toBe('#lesson/b');
});

test('the client chosen for an unedited example comes back with its history entry only', async () => {
  const { go, back, change, sessions } = page();
  await go('#example/a');
  change((session) => ({ ...session, options: { client: 'codex' } }));
  await go('#example/b');
  await back();
  expect(sessions.current?.options).toEqual({ client: 'codex' });
  await go('#example/b');
  await go('#example/a');
  expect(sessions.current?.options).toEqual({});
});

test('without storage, an edited example keeps its address and is found there again', async () => {
  const { go, back, edit, hash, sessions } = page({ canStore: false });
  await go('#example/a');
  edit();
  await go('#example/b');
  await back();
  expect([hash(), sessions.current?.past.length]).toEqual(['#example/a', 1]);
});

test('a page leaves the open plugin as it is', async () => {
  const { go, back, router, sessions } = page();
  await go('#example/a');
  const open = sessions.current;
  await go('#rules');
  expect(router.store.getState()).toMatchObject({ route: { kind: 'page' }, workbench: '#example/a' });
  await back();
  expect(sessions.current).toBe(open);
});

test('a slow address loses to a later one, and to a drop', async () => {
  const slow = new Promise(setImmediate);
  const { go, router, sessions, hash } = page({
    resolve: async (route) => (route.kind === 'lesson' ? slow.then(() => builtIn(route)) : builtIn(route)),
  });
  const visits = [go('#lesson/slow'), go('#example/quick'), go('#lesson/slower')];
  router.open({ session: sessionOf({}) });
  await Promise.all(visits);
  expect([hash(), sessions.current?.workspace.name]).toEqual(['#workspace/w', 'demo']);
});

test.each<[Error, boolean]>([
  [new Refusal('Nothing is there.'), false],
  [new TypeError('A script did not load'), true],
])('an address that fails with %s says so', async (cause, canRetry) => {
  const { go, router } = page({ resolve: () => Promise.reject(cause) });
  await go('#workspace/x');
  expect(router.store.getState().problem).toMatchObject({ title: 'This workspace cannot be opened', canRetry });
});

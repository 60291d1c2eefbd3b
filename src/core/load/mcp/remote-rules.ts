import { carries, defineRule } from '../rules/rule.ts';

const section = '7.2.1/remote';

// No fact here holds a whole URL or a header's value, since either may hold a secret.
export type UrlFault =
  | { fault: 'empty' | 'placeholder' | 'white-space' | 'not-absolute' | 'backslash' | 'host' }
  | { fault: 'scheme'; scheme: string };

export const invalidUrl = defineRule({
  id: 'server/invalid-url',
  severity: 'error',
  section,
  title: 'the URL is not a full HTTP address',
  data: carries<UrlFault>(),
});

export const urlUser = defineRule({
  id: 'server/url-user',
  severity: 'error',
  section,
  title: 'the URL contains a user name or password',
});

export const urlFragment = defineRule({
  id: 'server/url-fragment',
  severity: 'error',
  section,
  title: 'the URL has a fragment',
});

export const plainHttp = defineRule({
  id: 'server/plain-http',
  severity: 'error',
  section,
  title: 'the URL needs HTTPS',
  data: carries<{ host: string }>(),
});

export const oddLoopback = defineRule({
  id: 'server/odd-loopback',
  severity: 'warning',
  section,
  title: 'the loopback host is spelt unusually',
  disputed: true,
  data: carries<{ host: string; usual: string }>(),
});

export const headerName = defineRule({
  id: 'server/header-name',
  severity: 'error',
  section,
  title: 'a header’s name is not valid',
  data: carries<{ name: string }>(),
});

export const headerValue = defineRule({
  id: 'server/header-value',
  severity: 'error',
  section,
  title: 'a header’s value has a control character',
  data: carries<{ name: string }>(),
});

export const oddHeaderValue = defineRule({
  id: 'server/odd-header-value',
  severity: 'warning',
  section,
  title: 'a header’s value may not be sent as written',
  data: carries<{ name: string; oddity: 'not-ascii' | 'padded' }>(),
});

export const headerTwice = defineRule({
  id: 'server/header-twice',
  severity: 'error',
  section,
  title: 'a header appears twice',
  data: carries<{ name: string; earlier: string }>(),
});

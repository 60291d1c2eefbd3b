import { mcp, plugin, remote } from '../../src/content/samples.ts';
import { componentsIn } from '../../src/core/report/outcomes.ts';
import { expect, test } from '../support/page.ts';
import { load } from '../support/plugins.ts';

const ASCII = Array.from({ length: 95 }, (_item, index) => String.fromCharCode(32 + index));
const HOSTS = [
  ...ASCII.flatMap((mark) => [`a${mark}b.com`, `a%${mark.charCodeAt(0).toString(16)}b.com`]),
  ...'xn--a.com xn--.com XN--MNCHEN-3YA.de xn--mnchen-3ya.de münchen.de faß.de a..b . .a a. -a-.com a%zz.com a%c3.com a%c3%a9.com a%25b.com ａ．ｃｏｍ a／b.com a¨b.com a\u00ADb.com \u00AD a\u200Db.com 1.2.3.4.5 256.1.1.1 0x7f.1 1.2.3.09 a.1 a.0x 4294967296 [::1] [::1%25a] [1.2.3.4] [::ffff:1.2.3] [::1]a a:65536 a:0 a: a:8a :80'.split(
    ' ',
  ),
];

test('an odd host gets the same verdict in the browser as in Node', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const files = plugin({
    'mcp.json': mcp(Object.fromEntries(HOSTS.map((host) => [host, remote({ url: `https://${host}/` })]))),
  });
  const statusesIn = (outcome) => componentsIn(outcome).map(({ name, status }) => `${name} ${status}`);
  await app.openPlugin(files);
  await app.choose('Copy report', 'As JSON');
  await expect(page.getByText('Report copied.')).toBeVisible();
  const { plugins } = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  expect(statusesIn(plugins[0].outcome)).toEqual(statusesIn((await load(files)).outcome));
});

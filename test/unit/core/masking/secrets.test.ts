import { expect, test } from 'vitest';
import { plugin } from '../../../../src/content/samples.ts';
import { filesOf } from '../../../../src/core/base/files/memory.ts';
import { covered } from '../../../../src/core/masking/likely.ts';
import { likelySecretsIn } from '../../../../src/core/masking/scan.ts';
import { reviewPlugin } from '../../../../src/core/tools/review/review.ts';

const mask = (path: string, text: string) => covered(text, likelySecretsIn(path, text)).replaceAll('••••••', '#');

// What stands between « and » is the secret.
test.each([
  ['a.yaml', 'password: «Xk9&mQ2vLp7w»'],
  ['a.yaml', 'password: «Xk9(mQ2vLp8w»'],
  ['a.yaml', 'password: «Correct Horse» # prod\r\nport: 1'],
  ['a.yaml', 'secret: «supersecret»'],
  ['a.yaml', '- name: DB_PASSWORD\n  value: «hunter»'],
  ['a.ini', 'password = «BatteryStaple»'],
  ['a.toml', 'token             = "«Zq11Vb7Lm2»"'],
  ['a.toml', 'api_key = """«Zq11Vb7Lm2»"""'],
  ['a.toml', 'api_keys = ["«Zq11Vb7Lm2»", "«Zq12Vb7Lm2»"]'],
  ['a.md', 'password: «Xk9&mQ2vLp7w»'],
  ['a.md', '**Password:** «Zq12Vb7L»'],
  ['a.md', 'Password: `«Zq14Vb7L»`'],
  ['a.md', 'API key: `«Zq14Vb7Lm2Xw9Rt4»`'],
  ['a.md', 'https://example.com/?token=«Zq14Vb7L»&page=2'],
  ['a.md', 'Server=db;Pwd=«Zq14Vb7L»;User Id=me'],
  ['a.sh', 'curl -u admin:«Zq14Vb7L» https://example.com'],
  ['a.sh', 'mysql -u root -p«Zq14Vb7L» shop'],
  ['a.sh', 'docker login -u me -p «Zq14Vb7L»'],
  ['a.sh', 'DBPASS=«Zq14Vb7L»; SECRETKEY=«Zq15Vb7L» run'],
  ['a.json', '{ "apiKeys": [\n  "«Zq11Vb7Lm2»"\n] }'],
  ['a.json', '[{"name":"API_KEY","value":"«Zq11Vb7Lm2»"}]'],
  ['a.json', '[{"name":"DB_PASSWORD","value":"«we are #1»"}]'],
  ['a.xml', '<password>«we are #1»</password>'],
  ['Dockerfile', 'ENV API_TOKEN «Zq11Vb7Lm2»'],
  ['a.xml', '<password>«hunter»</password> <add key="ApiKey" value="«Zq11Vb7Lm2»" />'],
])('in %s, all of the secret and nothing else is masked: %j', (path, marked) => {
  expect(mask(path, marked.replaceAll(/[«»]/g, ''))).toBe(marked.replaceAll(/«.*?»/g, '#'));
});

test.each([
  ['a.yaml', 'token: ${{ secrets.TOKEN }}\npassword: *shared\nid-token: write\nsecret: # none'],
  ['a.sh', 'curl -u "$USER:$TOKEN" -H "x-api-key: $S2_API_KEY"; docker run -u 1000:1000 -p 80:80; mysql -p shop'],
  ['a.md', '**Token:** required. Password: `DB_PASSWORD`. See http://localhost:3000/@me and https://a.example/b:c@d'],
  ['a.md', 'Authorization: AWS4-HMAC-SHA256\nOPENAI_API_KEY=sk-xxx\nAPI_KEY="gi_yourkeyhere"'],
  ['a.md', '{"rowKey": "6ba7b810-9dad-11d1-80b4-00c04fd430c8", "apiKey": "550e8400-e29b-41d4-a716-446655440000"}'],
  ['a.py', 'login(password=read(1), token=args.token)'],
])('in %s, nothing is called a secret: %j', (path, text) => {
  expect(mask(path, text)).toBe(text);
});

test('the review names the file that a linked .env leads to', async () => {
  const { secrets } = await reviewPlugin(filesOf(plugin({ '.env': { link: 'settings' }, settings: 'A=b' })), 'owner');
  expect(secrets).toEqual([{ path: 'settings' }]);
});

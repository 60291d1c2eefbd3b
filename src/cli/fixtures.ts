import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Fixture } from '../content/clients/fixture.ts';
import { FIXTURES } from '../content/clients/fixtures/index.ts';
import type { Observation } from '../content/clients/record.ts';
import { RECORDS } from '../content/clients/records.ts';
import { filesOf } from '../core/base/files/memory.ts';
import { Refusal } from '../core/base/limits.ts';
import { counted, visible } from '../core/base/text/wording.ts';
import { code } from '../core/masking/quoting.ts';
import { jsonText } from '../core/report/json.ts';
import { findingsIn, flatten, isUnchecked } from '../core/report/outcomes.ts';
import { loadPlugin } from '../core/report/report.ts';
import { CURRENT_VERSION } from '../core/spec/identifiers.ts';
import { refusingSystemErrors } from '../sources/node/system-errors.ts';
import { writeLiterals } from '../sources/node/write-literals.ts';
import { print } from './output.ts';

// Some clients name a plugin after its folder, and the records were made with this one.
const FOLDER = 'demo';

/** Past a limit of this tool, we have no answer of the specification's. */
async function specificationOf({ files }: Fixture): Promise<object | null> {
  const { outcome, conforms } = await loadPlugin(filesOf(files));
  const all = flatten(outcome);
  const loaded = all.filter(({ status }) => status === 'loaded');
  const listed: Observation = {
    skills: loaded.filter(({ kind }) => kind === 'skill').map(({ location }) => posix.dirname(location.path)),
    servers: loaded.filter(({ kind }) => kind === 'server').map(({ name }) => name),
  };
  if (all.some(isUnchecked)) return null;
  return {
    conforms,
    accepted: outcome.status === 'loaded',
    ...listed,
    findings: findingsIn(outcome).map(({ rule, severity, path, section, disputed }) => {
      return { rule, severity, path, section: section.url, disputed };
    }),
  };
}

async function expectedOf(fixture: Fixture): Promise<object> {
  const { id, about, isRepository } = fixture;
  const clients = RECORDS.flatMap(({ client, results: { [id]: result } }) =>
    result ? [[client, { ...result, files: undefined }] as const] : [],
  );
  return {
    id,
    about,
    path: `${id}/${FOLDER}`,
    ...(!isRepository && { specification: await specificationOf(fixture) }),
    clients: Object.fromEntries(clients),
  };
}

export async function fixtures({ out }: { out: string }): Promise<void> {
  if (existsSync(out) && refusingSystemErrors(() => readdirSync(out)).length > 0)
    throw new Refusal(`${code(out)} is not empty, and nothing is ever overwritten. Choose another --out.`);
  const plugins = FIXTURES.filter(({ isRepository }) => !isRepository);
  const repositories = FIXTURES.filter(({ isRepository }) => isRepository);
  const index = {
    fixturesVersion: 1,
    specVersion: CURRENT_VERSION,
    clients: RECORDS.map(({ client, version, platform, date, skillsBy }) => ({
      client,
      version,
      platform,
      date,
      skillsBy,
    })),
    fixtures: await Promise.all(plugins.map(expectedOf)),
    repositories: await Promise.all(repositories.map(expectedOf)),
  };
  refusingSystemErrors(() => {
    for (const { id, files } of FIXTURES) writeLiterals(files, join(out, id, FOLDER));
    writeFileSync(join(out, 'expected.json'), `${jsonText(index)}\n`);
  });
  const written = `${counted(plugins.length, 'plugin')} and ${counted(repositories.length, 'marketplace')}`;
  print(`Wrote ${written} to ${visible(out)}. Their expected results are in expected.json.`);
}

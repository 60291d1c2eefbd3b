import { RUN_CLIENTS } from '../src/core/clients/profiles.ts';
import { surveyPlugin } from '../src/core/clients/survey.ts';
// What the benchmark measures that the library does not export. `run.js` builds this as the library is built.
import { judge, reportOf } from '../src/core/report/report.ts';
import { maskReport } from '../src/core/report/sent-report.ts';

export { readDirectory } from '../src/sources/node/directory.ts';
export { writePatch } from '../src/sources/patch/write.ts';
export { proxyFor } from '../test/support/github-proxy.ts';
export { GitHub } from '../test/support/github.ts';

/** The library's `loadPlugin`, with a choice of clients. */
async function loadFor(files, clients) {
  return maskReport(reportOf(await judge(await surveyPlugin(files, {}, clients), {})));
}

export const loadForSpecification = (files) => loadFor(files, []);
export const loadForAll = (files) => loadFor(files, RUN_CLIENTS);

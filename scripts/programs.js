// Finds the browsers and archivers that the tests drive, and installs those that are missing where it can.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** @param {string[]} names */
function firstOnPath(names) {
  return names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
}

function isRootOnDebian() {
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

/** @param {string} name */
function installDebianPackage(name) {
  console.log(`Installing Debian's package ${name} for the tests.`);
  execSync(`apt-get update && apt-get install -y --no-install-recommends ${name}`, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

/** `CHROME_PATH`, then PATH, then Playwright's own copy. */
export function chromePath() {
  const find = () =>
    process.env.CHROME_PATH ??
    firstOnPath([
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      'chrome',
      MAC_CHROME,
      chromium.executablePath(),
    ]);
  if (find() !== undefined) return find();
  if (isRootOnDebian()) installDebianPackage('chromium');
  else {
    console.log(
      "No Chrome or Chromium is on PATH or in CHROME_PATH. Installing Playwright's Chromium for the browser tests.",
    );
    execSync('npx playwright install --no-shell chromium', { stdio: 'inherit' });
  }
  return find();
}

/**
 * The browser of the browser tests. Each test has a window of its own, and Chrome builds a toolbar and its popups for each
 * window even when it is headless. The headless shell is the same engine without them, and takes half the CPU time.
 */
export function testBrowserPath() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const find = () => firstOnPath(['chromium-headless-shell', 'chrome-headless-shell']);
  if (find() === undefined && isRootOnDebian()) installDebianPackage('chromium-headless-shell');
  return find() ?? chromePath();
}

/** Keeps Chromium from calling home. */
export const CHROME_ARGS = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

const MAC_FIREFOX = '/Applications/Firefox.app/Contents/MacOS/firefox';

/** The programs that only some tests need: their commands, and Debian's package. */
const OPTIONAL = {
  firefox: [[process.env.FIREFOX_PATH ?? 'firefox-esr', 'firefox', MAC_FIREFOX], 'firefox-esr'],
  zip: [['zip'], 'zip'],
  unzip: [['unzip'], 'unzip'],
  git: [['git'], 'git'],
  openssl: [['openssl'], 'openssl'],
  python: [['python3'], 'python3'],
  sevenZip: [['7z', '7zz'], 'p7zip-full'],
  bsdtar: [['bsdtar'], 'libarchive-tools'],
};

/**
 * A test skips itself when this gives `undefined`.
 * @param {keyof typeof OPTIONAL} name
 * @returns {string | undefined}
 */
export function programPath(name) {
  return firstOnPath(OPTIONAL[name][0]);
}

export function installOptionalPrograms() {
  const missing = Object.keys(OPTIONAL).filter((name) => programPath(name) === undefined);
  if (missing.length === 0) return;
  if (isRootOnDebian()) installDebianPackage(missing.map((name) => OPTIONAL[name][1]).join(' '));
  else console.log(`Not on PATH, so the tests that need them are skipped: ${missing.join(', ')}.`);
}

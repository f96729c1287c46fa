import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { withoutProgram } from './find-programs.ts';

// The shell comes first: with no window to draw, it opens a page for a quarter of the work.
const ON_PATH = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const ON_MAC = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

export function installedBrowser() {
  const { ROULETTE_BROWSER, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const programFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(Boolean);
  return [
    ROULETTE_BROWSER ?? '',
    ...ON_PATH.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((path) => programFolders.map((folder) => join(folder, path))),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function downloadedBrowser() {
  console.log('No Chrome, Chromium or Edge is installed: trying to download Chromium.');
  const install = ['node_modules/playwright-core/cli.js', 'install', 'chromium', '--no-shell'];
  spawnSync(process.execPath, install, { stdio: 'inherit', timeout: 240_000 });
  return installedBrowser();
}

export default function setup(project) {
  const browser = installedBrowser() ?? downloadedBrowser();
  project.provide('browser', browser ?? null);
  if (browser) return undefined;
  return withoutProgram('BROWSER', 'Install Chrome, Chromium or Edge, or set ROULETTE_BROWSER to its path.');
}

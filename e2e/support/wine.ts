import { execFileSync, spawnSync } from 'node:child_process';
import { scratchFolder } from './cli.ts';
import { WINDOWS } from './launcher.ts';

/** A new Windows 10 of its own, so that a kill reaches no other program under Wine. */
export function windowsUnderWine(atEnd) {
  const variables = {
    WINEPREFIX: scratchFolder(atEnd),
    WINEDEBUG: '-all',
    // Wine would offer to download the first two, and add menu entries with the third.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
    // Accents in paths need a UTF-8 locale that is installed.
    LC_ALL: 'C.UTF-8',
  };
  const options = { env: { ...process.env, ...variables }, stdio: 'ignore' };
  function kill() {
    for (const flag of ['--kill', '--wait']) spawnSync('wineserver', [flag], options);
  }
  atEnd(kill);
  execFileSync('wine', ['winecfg', '-v', 'win10'], options);

  return {
    command(folder, args, cwd, env) {
      Object.assign(env, variables);
      return ['wine', ...WINDOWS.command.call(this, folder, args, cwd, env)];
    },
    path: (path) => `Z:${path.replaceAll('/', '\\')}`,
    kill,
  };
}

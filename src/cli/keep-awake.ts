import { spawn } from 'node:child_process';

const POWERSHELL = [
  `$call = '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint flags);'`,
  '$power = Add-Type -MemberDefinition $call -Name Power -PassThru -ErrorAction Stop',
  // ES_CONTINUOUS and ES_SYSTEM_REQUIRED. In hexadecimal, PowerShell would read a negative number.
  '$power::SetThreadExecutionState(2147483649)',
  '[Console]::In.ReadToEnd()',
].join('; ');

/** Each holds sleep off until its input ends. */
const COMMANDS: Partial<Record<NodeJS.Platform, readonly string[]>> = {
  darwin: ['caffeinate', '-i', 'cat'],
  linux: ['systemd-inhibit', '--what=sleep:idle', '--who=La Roulette', '--why=La Roulette', 'cat'],
  win32: ['powershell.exe', '-NoProfile', '-NonInteractive', '-Command', POWERSHELL],
};

/**
 * Keeps the computer from going to sleep while this process lives. The system closes the command's input when the
 * process ends, even by a kill. A computer that lacks the command, or forbids it, serves all the same.
 */
export function keepAwake(platform: NodeJS.Platform = process.platform): void {
  const [program, ...args] = COMMANDS[platform] ?? [];
  if (!program) return;
  // Away from the terminal, it cannot ask for a password. On Windows, that would open a window.
  const detached = platform !== 'win32';
  try {
    spawn(program, args, { stdio: ['pipe', 'ignore', 'ignore'], detached, windowsHide: true })
      .on('error', () => {})
      .unref();
  } catch {
    // Node throws some refusals, such as that of a Windows policy, and emits the others.
  }
}

import type { listen as french } from '../../fr/cli/listen.ts';

export const listen: typeof french = {
  busy: (port, other) => `Port ${port} is already in use: close the other program, or choose another, with ${other}.`,
  cannotListen: (where, code) => `Cannot listen on ${where} (${code}): check --host and --port.`,
};

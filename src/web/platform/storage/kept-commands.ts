// The commands that this browser has yet to hear about. Its tabs share the list, so each change starts by reading it.
import type { Given } from '../../../client/command-outbox.ts';
import type { KeptCommands } from '../../../client/live-table.ts';
import { recall, remember } from './remember.ts';

export function keptCommands(code: string): KeptCommands {
  const key = `commands.${code}`;
  const keep = (commands: readonly Given[]): void => remember(key, commands.length > 0 ? JSON.stringify(commands) : '');

  function list(): Given[] {
    try {
      return (JSON.parse(recall(key) ?? '[]') as Given[]).filter(({ id, command }) => id && command.type);
    } catch {
      // What cannot be read must not keep a player from their seat.
      return [];
    }
  }

  return {
    list,
    add: (given) => keep([...list(), given]),
    remove: (id) => keep(list().filter((given) => given.id !== id)),
  };
}

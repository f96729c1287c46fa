import type { Command } from '../../../table/commands.ts';
import { betName } from './bets.ts';
import { commandWords, common, playerWords } from './words.ts';

function commandName(command: Command): string {
  const words = commandWords();
  switch (command.type) {
    case 'bet':
      return words.bet(command.stake, betName(command.bet));
    case 'choose':
      return `${words.quoted(playerWords()[command.choice])} (${betName(command.bet)})`;
    case 'undo':
    case 'clear':
    case 'repeat':
    case 'ready':
    case 'quit':
      return words.quoted(playerWords()[command.type]);
    case 'pause':
    case 'resume':
    case 'rematch':
      return words.quoted(common()[command.type]);
    case 'result':
    case 'correct':
      return words.number(command.number);
    case 'advance':
      return words.advance(command.chips);
    case 'guess':
      return words.guess;
    default:
      return words.other;
  }
}

const MOST_NAMED = 2;

/** What people did, in the words of the buttons. Bets come last, since the tapis shows them too. */
export function commandNames(commands: readonly Command[]): string {
  const sorted = [...commands].sort((a, b) => Number(a.type === 'bet') - Number(b.type === 'bet'));
  const names = [...new Set(sorted.map(commandName))];
  return [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ['etc'] : [])].join(', ');
}

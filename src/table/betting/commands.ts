// What a player may do with their chips.
import { expandBet } from '../../rules/expand-bet.ts';
import { parseBet } from '../../rules/notation.ts';
import { flag, oneOf, optional, round, text, whole } from '../command-fields.ts';
import { fromPlayer } from '../command-rule.ts';
import { betsOf, whyNoBet } from '../queries.ts';
import { refuse } from '../refusal.ts';
import { halve, placeInRound, ready, repeat, withdraw } from './placing.ts';

/** A position, by its id or as people type it. */
const position = text(0, 200);
const stake = whole(1, Number.MAX_SAFE_INTEGER);

export const BETTING_COMMANDS = {
  bet: fromPlayer({ round, bet: position, stake, instead: optional(flag) }, (table, player, command) => {
    const expanded = expandBet(command.bet, command.stake);
    if (!expanded.ok) return refuse('unknown-bet', { message: expanded.message });
    return placeInRound(table, player, command, expanded.wagers);
  }),

  repeat: fromPlayer({ round }, repeat),
  ready: fromPlayer({ round, ready: optional(flag) }, ready),

  undo: fromPlayer({ round }, (table, player, command) => {
    return (
      whyNoBet(table, command.round) ?? (player.placings.length > 0 ? withdraw(player, 1) : refuse('nothing-to-undo'))
    );
  }),

  clear: fromPlayer({ round }, (table, player, command) => whyNoBet(table, command.round) ?? withdraw(player)),

  choose: fromPlayer({ round, bet: position, choice: oneOf(['half', 'leave']) }, (table, player, command) => {
    const parsed = parseBet(command.bet);
    if (!parsed.ok) return refuse('unknown-bet', { message: parsed.message });
    if (table.phase !== 'result' || command.round !== table.round) return refuse('bets-closed');
    const row = betsOf(table, player.id).find((each) => each.bet === parsed.position.id);
    if (!row || !table.choices.some((choice) => choice.player === row.player && choice.bet === row.bet)) {
      return refuse('nothing-to-choose');
    }
    return [command.choice === 'half' ? halve(row) : { type: 'kept', player: row.player, bet: row.bet }];
  }),
};

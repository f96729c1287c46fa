// The package's public surface. Whatever is exported here is kept in every later release.
export { formatChips, parseStake } from './amounts.ts';
export { ANNOUNCED_BETS, type AnnouncedBet } from './announced.ts';
export { callOf } from './call.ts';
export { type ExpandedBet, expandBet } from './expand-bet.ts';
export { type ParsedBet, parseBet } from './notation.ts';
export { type Odds, oddsOf, type ZeroChoice } from './odds.ts';
export { type Kind, POSITIONS, type Position } from './positions.ts';
export {
  type Outcome,
  RULE_SETS,
  type RuleSet,
  type RuleSetName,
  type Settlement,
  settle,
  type Wager,
} from './settlement.ts';
export { POCKETS, type Traits, traitsOf } from './wheel.ts';

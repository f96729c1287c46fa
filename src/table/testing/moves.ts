import fc from 'fast-check';
import { POSITIONS } from '../../rules/positions.ts';

const player = fc.constantFrom('p1', 'p2', 'p3', 'p4');
const favourite = fc.constantFrom('17', '0', 'rouge', 'C2-C3');
const bet = fc.oneof(favourite, fc.constantFrom(...POSITIONS.map(({ id }) => id)));
const type = (...types) => fc.constantFrom(...types);
const by = (sender, shape) => fc.tuple(sender, fc.record(shape)).map((move) => [move]);
const croupier = fc.constant('croupier');

/** Zero and 17 come often, so that stakes get blocked, and then win. */
export const anyNumber = fc.oneof(fc.constant(0), fc.constant(17), fc.integer({ min: 0, max: 36 }));

export const anySettings = fc.record({
  rules: fc.constantFrom('salon', 'prison', 'partage', 'european'),
  minStake: fc.constantFrom(1, 3),
  maxStake: fc.constantFrom(null, 30),
  maxPerDraw: fc.constantFrom(null, 50),
  maxPerLastDraw: fc.constantFrom(null, 80),
  draws: fc.constantFrom(null, null, 6),
  acts: fc.constantFrom(1, 3),
  autoAdvances: fc.constantFrom(0, 1),
});

export const anyChoice = by(player, { type: type('choose'), bet: favourite, choice: type('half', 'leave') });

export const anySeating = fc.oneof(
  by(croupier, {
    type: type('advance', 'advance', 'take-back', 'remove'),
    player,
    chips: fc.integer({ min: 1, max: 50 }),
  }),
  by(fc.constant('room'), { type: type('join'), name: type('Dan', 'Eve', 'Ada', 'bob'), invited: type(true) }),
);

const wholeDraw = anyNumber.map((number) => [
  ...['launch', 'close', 'result'].map((step) => ['croupier', { type: step, number }]),
  ['room', { type: 'land' }],
]);

const zeroWithChoice = fc
  .tuple(player, favourite, type('half', 'leave'))
  .map(([sender, position, choice]) => [
    [sender, { type: 'bet', bet: position, stake: 3 }],
    ...['launch', 'close', 'result'].map((step) => ['croupier', { type: step, number: 0 }]),
    [sender, { type: 'choose', bet: position, choice }],
  ]);

const gameMove = fc.oneof(
  { weight: 10, arbitrary: by(player, { type: type('bet'), bet, stake: fc.integer({ min: 1, max: 40 }) }) },
  { weight: 2, arbitrary: by(player, { type: type('bet'), bet, stake: fc.constant(2), instead: fc.constant(true) }) },
  { weight: 3, arbitrary: by(player, { type: type('undo', 'clear', 'repeat', 'ready') }) },
  { weight: 1, arbitrary: anyChoice },
  { weight: 1, arbitrary: zeroWithChoice },
  { weight: 3, arbitrary: wholeDraw },
  { weight: 5, arbitrary: by(croupier, { type: type('open', 'open', 'open', 'resume') }) },
  {
    weight: 3,
    arbitrary: by(croupier, { type: type('launch', 'close', 'void', 'correct', 'pause'), number: anyNumber }),
  },
  { weight: 1, arbitrary: anySeating },
);

const listOfMoves = (move) => fc.array(move, { maxLength: 120, size: 'max' }).map((groups) => groups.flat());

/** A list of `[sender, command]`, of which many are out of turn. */
export const anyMoves = listOfMoves(gameMove);

const guest = fc.constantFrom('p1', 'p2', 'p3', 'p4', 'p9', 'p13');
const table = fc.integer({ min: 1, max: 3 });
const name = type('Guest 1', 'Guest 2', 'Guest 4', 'Dan', 'Eve');
const afterTheEnd = (next) =>
  fc
    .record(next)
    .map((command) => [
      ['room', { type: 'land' }],
      ...['void', 'finish'].map((step) => ['croupier', { type: step }]),
      ['croupier', command],
    ]);

const eveningMove = fc.oneof(
  by(croupier, {
    type: type('move', 'move', 'swap', 'add-table', 'name-table', 'remove', 'rename', 'hand-back'),
    player: guest,
    with: guest,
    table,
    name,
  }),
  by(fc.constant('room'), { type: type('join', 'watch'), name: type(''), former: guest }),
  by(fc.constant('room'), {
    type: type('join'),
    name,
    table,
    chips: fc.integer({ min: 1, max: 60 }),
    invited: type(true),
  }),
  fc
    .tuple(
      fc.array(fc.record({ name, table }, { requiredKeys: ['name'] }), { minLength: 1, maxLength: 2 }),
      type('invite', 'uninvite'),
    )
    .map(([guests, then]) => ['invite', then].map((step) => ['croupier', { type: step, guests }])),
  fc
    .tuple(guest, table)
    .map(([mover, to]) => ['open', 'move'].map((step) => ['croupier', { type: step, player: mover, table: to }])),
  by(guest, { type: type('back', 'back', 'quit'), player: guest }),
  afterTheEnd({ type: type('final', 'final', 'rematch'), seats: fc.integer({ min: 3, max: 12 }) }),
  fc
    .tuple(guest, type('call-off', 'open'))
    .map(([leaver, last]) => [
      ['croupier', { type: 'open' }],
      ...['p1', 'p2', 'p3', 'p4', 'p9'].map((each, index) => [each, { type: 'bet', bet: 'rouge', stake: 3 + index }]),
      ...['launch', 'close', 'result', 'finish', 'final'].map((step) => [
        'croupier',
        { type: step, number: 1, seats: 3 },
      ]),
      ['p3', { type: 'back', player: 'p9' }],
      ['p1', { type: 'back', player: 'p9' }],
      [leaver, { type: 'quit' }],
      ['room', { type: 'promote' }],
      ['croupier', { type: last }],
    ]),
  fc
    .tuple(anyNumber, anyNumber)
    .map(([wrong, right]) => [
      ['p1', { type: 'bet', bet: '17', stake: 3 }],
      ...['launch', 'close', 'result'].map((step) => ['croupier', { type: step, number: wrong }]),
      ['p1', { type: 'quit' }],
      ['room', { type: 'join', name: 'Guest 1', chips: 4, invited: true }],
      ['croupier', { type: 'correct', number: right }],
    ]),
);

/** The same, for `hallOf`, with moves, finals, rematches, and people who come with chips of their own. */
export const anyEvening = listOfMoves(fc.oneof({ weight: 5, arbitrary: gameMove }, eveningMove));

import { expect, test } from 'vitest';
import { readChange } from '../../protocol/record.ts';
import { Game, hallOf } from '../../table/testing/game.ts';
import { audit } from './audit.ts';

function auditOf(changes) {
  const read = JSON.parse(JSON.stringify(changes)).map((change, index) => readChange(change, index + 1));
  return audit('TEST', read);
}

function tampered(game, type, change) {
  const changes = structuredClone(game.changes);
  change(changes.flatMap(({ events }) => events).findLast((event) => event.type === type));
  return auditOf(changes).fault;
}

test('teams, a new title and seats given to those who wait pass, but not the wrong player standing up', () => {
  const game = hallOf(12).must('room', { type: 'watch', name: '' });
  game.must(game.table.gallery[0].id, { type: 'queue', name: 'Zoé' });
  game.croupier({ type: 'team', player: 'p2', members: ['A', 'B'] }, { type: 'configure', title: 'Noël' });
  game.croupier('finish', { type: 'rematch', giveSeats: true });
  expect([game.table.queue, auditOf(game.changes).fault]).toEqual([['p1'], null]);
  expect(tampered(game, 'stood-up', (event) => Object.assign(event, { player: 'p5' }))).not.toBeNull();
});

test('a team with more members than a table takes is not read', () => {
  const game = new Game().croupier({ type: 'team', player: 'p2', members: Array(100).fill('Zoé') });
  expect(auditOf(game.changes).fault).toBeNull();
  const change = structuredClone(game.changes.at(-1));
  change.events[0].members.push('Zoé');
  expect(readChange(change, change.version)).toMatchObject({ field: expect.stringContaining('members') });
});

test('a finalist who was not drawn, a table that does not exist and chips of one’s own are found', () => {
  const game = hallOf(14).croupier('open');
  for (const { id } of game.table.players) game.bet(id, 'rouge', 1);
  game.draw(1).croupier('finish', { type: 'final', seats: 3 });
  const { id: outsider } = game.table.gallery[0];
  const favour = ({ finalists, lots }) => [finalists, lots.drawn].map((ids) => ids.splice(0, 1, outsider));
  expect(tampered(game, 'final-called', favour)).toMatchObject({ field: 'finalists.0' });
  expect(tampered(game, 'joined', (event) => Object.assign(event, { table: 3 }))).toMatchObject({ problem: 'refused' });
  expect(tampered(new Game(), 'joined', (event) => Object.assign(event, { chips: 37 }))).toMatchObject({
    field: 'chips',
  });
});

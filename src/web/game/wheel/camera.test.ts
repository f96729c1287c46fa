import { DoubleSide, Group, Mesh, MeshBasicMaterial, Raycaster } from 'three';
import { describe, expect, test } from 'vitest';
import { onStage } from '../../../protocol/testing/views.ts';
import { POCKETS } from '../../../rules/wheel.ts';
import { evolveAll } from '../../../table/evolve.ts';
import { DROP_MS, RESULT_MS } from '../../../table/ritual/timing.ts';
import { Game } from '../../../table/testing/game.ts';
import { POCKET_MS, replayAt, shotAt } from '../ritual/shots.ts';
import { pictureAt } from './camera.ts';
import { impactsOf, pocketAngle } from './motion.ts';
import { possibleWinsOf } from './possible-wins.ts';
import { BALL_RADIUS, POCKET_RADIUS, TRACK_RADIUS } from './shape.ts';
import { bowlParts, rotorParts } from './three/geometry.ts';
import { aim, ballCentre, newCamera, pointAt, TURN } from './three/placing.ts';

const CLOSE = 9_000;
const REST = CLOSE + DROP_MS;
const VIEWER = { frame: 'beside-wins', still: false };
const ASPECTS = [16 / 9, 4 / 3, 9 / 16];

/** One draw at its close and at its result. Odd and even rounds turn opposite ways. */
function drawOf(number, round = 1, stake = 1, settings = {}) {
  const game = new Game({ wheel: 'virtual', croupier: 'human', ...settings });
  game.croupier('open', ...(round === 2 ? ['void', 'open'] : []));
  game.bet('p1', '17', stake);
  game.bet('p2', 'rouge', 5);
  const spinning = evolveAll(game.table, [{ type: 'launched', seed: 7 + round }], 0);
  const closed = evolveAll(spinning, [{ type: 'closed', number, restsAt: REST }], CLOSE);
  const payments = closed.bets.map((row) => {
    const won = row.bet === String(number);
    return { ...row, outcome: won ? 'won' : 'lost', returned: won ? 36 * row.stake : 0 };
  });
  return { spinning, closed, result: onStage(evolveAll(closed, [{ type: 'settled', number, payments }], REST)) };
}

const material = new MeshBasicMaterial({ side: DoubleSide });
const groupOf = (parts) => new Group().add(...Object.values(parts).map((part) => new Mesh(part, material)));
const [bowl, rotor] = [groupOf(bowlParts()), groupOf(rotorParts())];

function cameraFor({ framing }, aspect) {
  const camera = newCamera();
  aim(camera, framing, aspect);
  return camera;
}

function isHidden(picture, camera) {
  rotor.rotation.y = -TURN * picture.pose.rotor;
  rotor.updateMatrixWorld();
  const toBall = ballCentre(picture.pose).sub(camera.position);
  const far = toBall.length() - BALL_RADIUS;
  return new Raycaster(camera.position, toBall.normalize(), 0, far).intersectObjects([bowl, rotor]).length > 0;
}

describe.each([1, 2])('in round %i, for every number', (round) => {
  test('the ball ends in its pocket, in frame and unhidden, under an upright number', () => {
    for (const number of POCKETS) {
      const picture = pictureAt(drawOf(number, round).result, REST + 90 * number, VIEWER);
      const angle = picture.pose.rotor + pocketAngle(number);
      expect(ballCentre(picture.pose).distanceTo(pointAt(angle, POCKET_RADIUS, BALL_RADIUS))).toBeLessThan(1e-6);
      for (const aspect of ASPECTS) {
        const camera = cameraFor(picture, aspect);
        const [ball, figure] = [ballCentre(picture.pose), pointAt(angle, 0.625, 0.045)].map((at) => at.project(camera));
        expect(Math.max(...[ball, figure].flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]))).toBeLessThan(0.6);
        expect([figure.y > ball.y, Math.abs(figure.x - ball.x) < 1e-6]).toEqual([true, true]);
        expect(isHidden(picture, camera)).toBe(false);
      }
    }
  });

  test('the ball is in frame all through the drop, and jumps', () => {
    for (const number of POCKETS) {
      const { closed } = drawOf(number, round);
      const pictures = Array.from({ length: DROP_MS / 50 }, (_, step) => pictureAt(closed, CLOSE + 50 * step, VIEWER));
      const reach = ASPECTS.flatMap((aspect) =>
        pictures.flatMap((picture) => {
          const { x, y } = ballCentre(picture.pose).project(cameraFor(picture, aspect));
          return [Math.abs(x), Math.abs(y)];
        }),
      );
      expect(Math.max(...reach)).toBeLessThan(0.98);
      expect(Math.max(...pictures.map(({ pose }) => pose.jump))).toBeGreaterThan(2 * BALL_RADIUS);
    }
  });

  test('nothing depends on the number while the ball is on its track, and the camera and wins never do', () => {
    const draws = POCKETS.map((number) => drawOf(number, round).closed);
    const distinct = (of) => new Set(draws.map((table) => JSON.stringify(of(table)))).size;
    for (let now = CLOSE; now < REST; now += 250) {
      const picture = (table) => pictureAt(table, now, VIEWER);
      expect(
        distinct((table) => [shotAt(table, now), picture(table).framing, picture(table).lit, possibleWinsOf(table)]),
      ).toBe(1);
      const onTrack = draws.map(picture).filter(({ pose }) => pose.radius === TRACK_RADIUS);
      expect(new Set(onTrack.map((each) => JSON.stringify(each))).size).toBeLessThanOrEqual(1);
    }
    expect(distinct((table) => pictureAt(table, REST - 1, VIEWER).pose)).toBe(POCKETS.length);
  });
});

test('a draw has four shots, in order', () => {
  const { spinning, closed, result } = drawOf(17);
  const shots = [
    shotAt(spinning, 1),
    shotAt(closed, REST + 500),
    shotAt(result, REST),
    shotAt(result, REST + POCKET_MS),
  ];
  expect(shots).toEqual(['tapis', 'wheel', 'pocket', 'payout']);
});

test('a big win or the last ball is replayed, and ends in the pocket', () => {
  const replayed = (table) =>
    Array.from({ length: RESULT_MS / 100 }, (_, step) => REST + 100 * step).filter(
      (now) => replayAt(table, now) !== undefined,
    );
  expect(replayed(drawOf(17).result)).toEqual([]);
  expect(replayed({ ...drawOf(3).result, drawsLeft: 0 })).toHaveLength(30);
  const { result } = drawOf(17, 1, 3);
  const times = replayed(result);
  const jumps = times.map((now) => pictureAt(result, now, VIEWER).pose.jump);
  expect([Math.max(...jumps) > BALL_RADIUS, jumps.at(-1), shotAt(result, times.at(-1))]).toEqual([true, 0, 'pocket']);
});

test('the ball touches down when it is heard', () => {
  const { closed } = drawOf(17);
  const jumpAt = (now) => pictureAt(closed, now, VIEWER).pose.jump;
  for (const { at } of impactsOf(closed.spin).slice(1, -1))
    expect(jumpAt(at)).toBeLessThan(Math.min(jumpAt(at - 20), jumpAt(at + 20)));
});

test('with reduced motion the camera only cuts, and a real wheel has no ball on screen', () => {
  const { closed, result } = drawOf(17, 1, 3);
  const still = { ...VIEWER, still: true };
  expect(pictureAt(closed, CLOSE, still)).toEqual(pictureAt(closed, REST - 1, still));
  expect(pictureAt(result, REST, still)).toEqual(pictureAt(result, REST + 3_000, still));
  expect(pictureAt(drawOf(17, 1, 1, { wheel: 'real' }).result, REST, VIEWER).pose.opacity).toBe(0);
});

test('a win counts all of a player’s stakes', () => {
  const game = new Game().croupier('open');
  for (const [player, bet, stake] of [
    ['p1', '7', 2],
    ['p1', 'rouge', 4],
    ['p1', '8', 1],
    ['p2', 'noir', 80],
    ['p3', 'pair', 1],
    ['p3', 'impair', 1],
  ])
    game.bet(player, bet, stake);
  expect(possibleWinsOf(game.table)).toMatchObject([
    { player: { id: 'p2' }, gain: 80, bet: 'noir' },
    { player: { id: 'p1' }, gain: 73, numbers: [7] },
  ]);
});

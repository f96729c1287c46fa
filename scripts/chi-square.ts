// Tests that the 37 numbers are equally likely, by closing 3.7 million draws with each of the product's two sources
// of chance. A fair source fails one run in a thousand, so this is no part of the tests. Usage: npm run chi-square
import { secureRandom } from '../src/client/secure-random.ts';
import { POCKETS } from '../src/rules/wheel.ts';
import { serverRandom } from '../src/server/crypto.ts';
import { CROUPIER, type Random } from '../src/table/context.ts';
import { decide } from '../src/table/decide.ts';
import { isRefusal } from '../src/table/refusal.ts';
import { Game } from '../src/table/testing/game.ts';

const DRAWS = 3_700_000;
const DEGREES = POCKETS.length - 1;
const THRESHOLD = 0.001;

function countDraws(random: Random): number[] {
  const { table } = new Game({ wheel: 'virtual' }).croupier('open', 'launch');
  const counts = POCKETS.map(() => 0);
  for (let draw = 0; draw < DRAWS; draw += 1) {
    const decision = decide(table, { type: 'close' }, { sender: CROUPIER, now: 0, random });
    const event = isRefusal(decision) ? undefined : decision[0];
    const number = (event?.type === 'closed' ? event.number : null) ?? -1;
    const count = counts[number];
    if (count === undefined) throw new Error(`The close drew no pocket: ${JSON.stringify(decision)}`);
    counts[number] = count + 1;
  }
  return counts;
}

/** The upper tail of the chi-square law, which is a finite sum when the degrees of freedom are even. */
function pValue(statistic: number): number {
  let term = Math.exp(-statistic / 2);
  let sum = 0;
  for (let k = 1; k <= DEGREES / 2; k += 1) {
    sum += term;
    term *= statistic / 2 / k;
  }
  return sum;
}

for (const [source, random] of Object.entries({ server: serverRandom, browser: secureRandom })) {
  const expected = DRAWS / POCKETS.length;
  const statistic = countDraws(random).reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const p = pValue(statistic);
  const figures = `chi-square ${statistic.toFixed(2)}, ${DEGREES} degrees of freedom, p = ${p.toPrecision(3)}`;
  console.log(`${source}: ${DRAWS} draws, ${figures}: ${p < THRESHOLD ? 'FAILED' : 'passed'}`);
  if (p < THRESHOLD) process.exitCode = 1;
}

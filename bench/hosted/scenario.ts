// `--scenario hosted`. It has no peers and no rounds, so it stands apart from the others.
import { scratchFolder } from '../../e2e/support/cli.ts';
import { prepareHosted } from '../../hosted/prepare.js';
import { MAX_IN_HALL, MAX_PLAYERS } from '../../src/table/settings.ts';
import { billEvening } from './bill.ts';
import { measureDelay, ROUND_TRIP_MS } from './delay.ts';
import { DRAWS, measureWaking, writeLongGame } from './waking.ts';

await prepareHosted();
const { buildProbed, spawnHosted, spawnProbed } = await import('../../e2e/hosted/runtime.ts');
await buildProbed();

const cleanUps: (() => void)[] = [];
process.on('exit', () => {
  for (const cleanUp of cleanUps.reverse()) cleanUp();
});
const atEnd = (cleanUp: () => void): void => void cleanUps.push(cleanUp);
const newData = (): string[] => ['--data', scratchFolder(atEnd)];
const rounded = (_: string, value: unknown): unknown => (typeof value === 'number' ? +value.toFixed(2) : value);

async function using<Server extends { stop(): Promise<unknown> }, Result>(
  starting: Promise<Server>,
  measure: (server: Server) => Promise<Result>,
): Promise<Result> {
  const server = await starting;
  return measure(server).finally(() => server.stop());
}

export async function runHosted(json: boolean): Promise<void> {
  const figures: Record<string, object> = {};
  function note(key: string, title: string, figure: object): void {
    figures[key] = figure;
    console.log(`\n${title}\n`, JSON.parse(JSON.stringify(figure, rounded)));
  }

  for (const [key, players] of Object.entries({ table: MAX_PLAYERS, hall: MAX_IN_HALL })) {
    const bill = await using(spawnProbed(newData(), atEnd), (server) => billEvening(server, players));
    note(key, `An evening of ${players}`, bill);
  }

  const data = newData();
  const code = await using(spawnProbed(data, atEnd), writeLongGame);
  const wake = (): Promise<object> => using(spawnHosted(data, atEnd), (server) => measureWaking(server, code));
  note('waking', `Waking a full hall from ${DRAWS} draws`, await wake());
  await using(spawnProbed(data, atEnd), ({ probe }) => probe('table', code, 'sql', 'DELETE FROM snapshot'));
  note('wakingFromLog', 'The same with no snapshot, as after a deployment', await wake());

  const ackMs = await using(spawnHosted(newData(), atEnd), ({ port }) => measureDelay(Number(port)));
  note('ackMs', `Milliseconds to acknowledge a bet in a full hall, at ${ROUND_TRIP_MS} there and back`, ackMs);
  if (json) console.log(JSON.stringify({ scenario: 'hosted', ...figures }, rounded));
}

// Replays a file of drawn numbers, one a line, through the HTTP interface of a real server, with 12 players betting.
// After every draw it compares each player's chips with books of its own. Usage: npm run replay -- FILE
import { readFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { cleanly } from '../e2e/support/cleanly.ts';
import { scratchFolder, spawnServer } from '../e2e/support/cli.ts';
import { POSITIONS } from '../src/rules/index.ts';
import { isPocket } from '../src/rules/wheel.ts';
import { pick, seededRandom } from '../src/table/random.ts';

const DRAWS_PER_GAME = 1_000;
const CHIPS = 100_000;

type Server = Awaited<ReturnType<typeof spawnServer>>;

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function readText(file: string): string {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    return fail(`Cannot read ${file} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function readNumbers(file: string): number[] {
  const words = readText(file).match(/\S+/g) ?? fail(`${file} holds no number.`);
  const wrong = words.find((word) => !/^\d+$/.test(word) || !isPocket(Number(word)));
  if (wrong) fail(`${file}: ${JSON.stringify(wrong.slice(0, 20))} is not a number from 0 to 36.`);
  return words.map(Number);
}

const numbers = readNumbers(process.argv[2] || fail('Usage: npm run replay -- FILE'));
const random = seededRandom(1);
const totals = { draws: 0, bets: 0, blocked: 0, halved: 0 };

async function playGame(server: Server, draws: number[]): Promise<void> {
  const names = Array.from({ length: 12 }, (_, seat) => `Player ${seat + 1}`);
  const table = await server.openTable({ wheel: 'real', minutes: null, chips: CHIPS }, names);
  const books = table.seats.map((token: string) => ({ token, chips: CHIPS, stakes: new Map<string, number>() }));
  let bank = 0;

  async function send(token: string, command: object): Promise<void> {
    const { status, body } = await table.send(token, command);
    if (status === 429) return wait(100).then(() => send(token, command));
    if (status !== 200) throw new Error(`${JSON.stringify(command)}: ${body.error.message}`);
  }

  for (const [index, number] of draws.entries()) {
    const round = index + 1;
    await send(table.croupierToken, { type: 'open' });
    await Promise.all(
      books.map(async (book: (typeof books)[number]) => {
        const [bet, stake] = [pick(POSITIONS, random).id, 1 + random(9)];
        await send(book.token, { type: 'bet', round, bet, stake });
        book.chips -= stake;
        book.stakes.set(bet, stake + (book.stakes.get(bet) ?? 0));
        totals.bets += 1;
      }),
    );
    for (const type of ['launch', 'close', 'result']) await send(table.croupierToken, { type, number });

    for (const book of books) {
      for (const [bet, stake] of [...book.stakes]) {
        const covered = POSITIONS.find(({ id }) => id === bet)?.numbers ?? [];
        let returned = covered.includes(number) ? (stake * 36) / covered.length : 0;
        if (number === 0 && returned === 0 && covered.length === 1) {
          totals.blocked += 1;
          if (random(2) === 0) continue;
          await send(book.token, { type: 'choose', round, bet, choice: 'half' });
          totals.halved += 1;
          returned = stake / 2;
        }
        book.stakes.delete(bet);
        book.chips += returned;
        bank += stake - returned;
      }
    }

    const view = await table.view();
    const held = [...view.players.map(({ chips }) => chips), ...view.bets.map(({ stake }) => stake)];
    const agrees = books.every(({ chips }, seat) => view.players[seat].chips === chips) && view.bank === bank;
    if (!agrees || held.reduce((sum, amount) => sum + amount, bank) !== 12 * CHIPS) {
      throw new Error(`The chips do not balance after draw ${totals.draws + 1}.`);
    }
    totals.draws += 1;
  }
}

await cleanly(async (atEnd) => {
  const server = await spawnServer(['--data', scratchFolder(atEnd)], atEnd);
  for (let start = 0; start < numbers.length; start += DRAWS_PER_GAME) {
    await playGame(server, numbers.slice(start, start + DRAWS_PER_GAME));
  }
  console.log('The chips balanced after every draw.', totals);
});

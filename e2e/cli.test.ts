import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { roulette, scratchFolder, spawnServer } from './support/cli.ts';

describe('settle', () => {
  test('prints JSON', () => {
    const { status, stdout } = roulette(['settle', '0', '10@pair', '5@17', '2@0-1', '--json']);
    expect([status, JSON.parse(stdout)]).toEqual([
      0,
      {
        number: 0,
        call: 'Zéro !',
        bets: [
          { bet: 'pair', stake: 10, outcome: 'lost', returned: 0 },
          { bet: '17', stake: 5, outcome: 'blocked', returned: 0 },
          { bet: '0-1', stake: 2, outcome: 'won', returned: 36 },
        ],
      },
    ]);
  });

  test('prints a table, in the language of the terminal', () => {
    expect(roulette(['settle', '5', '5@c2+c3', '2@noir']).stdout).toMatch(
      /^5, rouge, impair et manque !\n[\s\S]*C2-C3 +5 +won +7½ +\+2½\n.*\nTotal +7 +7½ +\+½/,
    );
    const french = roulette(['settle', '0', '5@pair', '--rules', 'partage'], { LC_ALL: 'fr_FR.UTF-8' });
    expect(french.stdout).toMatch(/pair +5 +partagée +2½/);
  });
});

test('an announced bet gives one row per position', () => {
  const { bets } = JSON.parse(roulette(['settle', '26', '2@jeu zéro', '--json']).stdout);
  expect(bets.map(({ bet, returned }) => `${bet} ${returned}`)).toEqual(['0-3 0', '12-15 0', '26 72', '32-35 0']);
});

test('odds gives exact fractions, for all 161 positions by default', () => {
  const all = JSON.parse(roulette(['odds', '--json']).stdout);
  expect([all.length, all[17]]).toEqual([161, { bet: '17', pays: 35, chance: '1/37', edge: '0' }]);
  expect(roulette(['odds', 'Rouges', '--rules', 'prison']).stdout).toMatch(/rouge +1 +18\/37 +48\.65% +1\/74 +1\.35%/);
});

test.each([
  [['odds', '3-4'], /no place on the tapis/],
  [['settle', '37', '1@1'], /37.*0 to 36/],
  [['settle', '1', '2.5@1'], /2\.5.*whole number/],
  [['settle', '1', '-1@1'], /-1/],
  [['settle', '1', 'rouge'], /STAKE@BET/],
  [['settle', '1', '1@0,1,2,3,4'], /nearest position is 0-1-2-3/],
  [['settle', '1', '1@\u001b[31mx'], /\ufffd\[31mx/],
  [['settle', '1', '1@1', '--rules', 'vegas'], /salon, prison/],
  [['setle'], /no command "setle"/],
  [['--port', 'abc'], /whole number/],
  [['--public-url', 'example.org'], /https:/],
])('%j is wrong usage, with its cause', (args, cause) => {
  const { status, stdout, stderr } = roulette(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test.each([
  [['--prot', '80'], 'L’option « --prot » n’existe pas. Vouliez-vous dire --port ?'],
  [['settle'], 'Il manque l’argument NUMBER.'],
  [['--port'], 'Il manque la valeur de --port.'],
  [['--port', "l'$1"], "« l'$1 » ne convient pas à --port. Il faut un nombre entier de 0 à 65535."],
  [['serve'], '« abc » ne convient pas à la variable PORT. Il faut un nombre entier de 0 à 65535.', { PORT: 'abc' }],
  [['odds', '--rules', 'x'], '« x » ne convient pas à --rules. Au choix : salon, prison, partage, european.'],
  [['audit', 'a', 'b'], 'Trop d’arguments : audit en attend 1, et non 2.'],
])('%j is explained in French on a French terminal', (args, message, variables = {}) => {
  const { status, stderr } = roulette(args, { LC_ALL: 'fr_FR.UTF-8', ...variables });
  expect([status, stderr.replace(/\s+/g, ' ').trim()]).toEqual([2, message]);
});

test.each(['serve', 'simulate'])('the French help of %s has no English note', (command) => {
  const { stdout } = roulette([command, '--help'], { LC_ALL: 'fr_FR.UTF-8' });
  expect(stdout).toMatch(/\(par\sdéfaut\s:/);
  expect(stdout).not.toMatch(/choices:|default:|env:/);
});

describe('serve', () => {
  test('prints the address to join, with a QR code', async () => {
    const args = ['--data', scratchFolder(onTestFinished), '--public-url', 'https://roulette.example.org'];
    const server = await spawnServer(args, onTestFinished);
    expect(server.output()).toMatch(/On phones: +https:\/\/roulette\.example\.org\n[\s\S]*█▀/);
  });

  test('a busy port or an unwritable folder gets one clear line', async () => {
    const folder = scratchFolder(onTestFinished);
    const { port } = await spawnServer(['--data', join(folder, 'first')], onTestFinished);
    const flags = ['--host', '127.0.0.1', '--no-open', '--port', port, '--data'];
    const busy = roulette([...flags, join(folder, 'second')]);
    expect([busy.status, busy.stderr]).toEqual([1, expect.stringMatching(/^Port \d+ is already in use.*\n$/)]);

    writeFileSync(join(folder, 'file'), '');
    const blocked = roulette([...flags, join(folder, 'file', 'games')]);
    expect([blocked.status, blocked.stderr]).toEqual([1, expect.stringMatching(/^Cannot write in the folder.*\n$/)]);
  });

  test('after kill -9 the game goes on, with every acknowledged bet and the same number', async () => {
    const args = ['--data', scratchFolder(onTestFinished)];
    const first = await spawnServer(args, onTestFinished);
    const before = await first.openTable({ croupier: 'human' });
    const bet = { id: 'kept', type: 'bet', round: 1, bet: 'rouge', stake: 7 };
    await before.croupier('open');
    await before.send(before.seats[0], bet);
    await before.croupier('launch', 'close');
    const { number } = (await before.view()).spin;
    await first.stop('SIGKILL');

    const after = (await spawnServer(args, onTestFinished)).table(before.code);
    expect((await after.send(before.seats[0], bet)).status).toBe(200);
    await expect.poll(async () => (await after.view()).history).toEqual([number]);
    expect((await after.view()).draw.payments).toMatchObject([{ player: 'p1', bet: 'rouge', stake: 7 }]);
  });
});

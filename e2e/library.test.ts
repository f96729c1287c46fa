import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder, spawnServer } from './support/cli.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const PAGE = read('docs/programmer/library.md');
const EXAMPLES = [...PAGE.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

// A promise to users: add to these lists, and never take from them.
const VALUES =
  `ANNOUNCED_BETS POCKETS POSITIONS RULE_SETS callOf expandBet formatChips oddsOf parseBet parseStake settle
  traitsOf`.split(/\s+/);
const TYPES = `AnnouncedBet ExpandedBet Kind Odds Outcome ParsedBet Position RuleSet RuleSetName Settlement Traits Wager
  ZeroChoice`.split(/\s+/);

/** From the root, `la-roulette` resolves to the built package through its own `exports`. */
const run = (input) => spawnSync(process.execPath, ['--input-type=module'], { cwd: ROOT, input, encoding: 'utf8' });

function withAssertions(example) {
  const code = example
    .replace(/^(.+); \/\/ → (.+)$/gm, 'assert.deepEqual($1, $2);')
    .replace(/^(.+); \/\/ throws (\w+)$/gm, 'assert.throws(() => $1, $2);');
  expect(code, 'a stated result that is not checked').not.toContain('//');
  return `import assert from 'node:assert/strict';\n${code}`;
}

describe('the rules library', () => {
  test('exports what it promised, and no more', () => {
    const { stdout } = run(`console.log(Object.keys(await import('la-roulette')).join())`);
    expect(stdout.trim().split(',')).toEqual(VALUES);
    expect(
      read('dist/rules/index.d.ts')
        .match(/(?<=\btype )\w+/g)
        .sort(),
    ).toEqual(TYPES);
  });

  test('has each export on its page, and each value in an example', () => {
    for (const name of [...VALUES, ...TYPES]) expect(PAGE).toMatch(new RegExp(`\`${name}[\`(]`));
    for (const name of VALUES) expect(EXAMPLES.join('')).toMatch(new RegExp(`\\b${name}\\b.*// →`));
  });

  test.each(EXAMPLES.map((code) => [code.split('\n')[0], code]))('gives the page’s results: %s', (_, code) => {
    const { status, stderr } = run(withAssertions(code));
    expect(status, stderr).toBe(0);
  });

  test('a wrong result on the page would fail', () => {
    expect(run(withAssertions(EXAMPLES[0].replace('returned: 72', 'returned: 70'))).stderr).toContain('AssertionError');
  });
});

test('examples/play.js joins a table and plays a draw, or says why it cannot', async () => {
  const server = await spawnServer(['--data', scratchFolder(onTestFinished)], onTestFinished);
  const table = await server.openTable();
  const play = (name) =>
    promisify(execFile)(process.execPath, ['examples/play.js', server.origin, table.code, name], { cwd: ROOT });
  await expect(play('Ada')).rejects.toMatchObject({ stderr: expect.stringContaining('name-taken') });

  const playing = play('Zoé');
  onTestFinished(() => void playing.child.kill());
  const seat = async () => (await table.view()).players.find(({ name }) => name === 'Zoé');
  await expect.poll(seat, { interval: 100 }).toBeDefined();
  await table.croupier('open');
  await expect.poll(seat, { interval: 100 }).toMatchObject({ chips: 95, ready: true });
  await table.croupier('launch', 'close', { type: 'result', number: 7 });
  expect((await playing).stdout).toBe('The number is 7. Zoé has 105 chips.\n');
});

test('examples/follow.js tells a game from its socket, or says why it cannot', async () => {
  const server = await spawnServer(['--data', scratchFolder(onTestFinished)], onTestFinished);
  const follow = (code) =>
    promisify(execFile)(process.execPath, ['examples/follow.js', server.origin, code], { cwd: ROOT });
  await expect(follow('ZZZZ')).rejects.toMatchObject({ stderr: expect.stringContaining('unknown-table') });

  const table = await server.openTable();
  const following = follow(table.code);
  onTestFinished(() => void following.child.kill());
  await once(following.child.stdout, 'data');
  const { token } = (await table.join({ name: 'Zoé' })).body;
  await table.croupier('open');
  await table.send(token, { type: 'bet', round: 1, bet: 'rouge', stake: 5 });
  await table.croupier('launch', 'close', { type: 'result', number: 7 }, 'finish');
  expect((await following).stdout).toBe(`Table ${table.code} has 3 players.\nZoé bets 5 on rouge.\nThe number is 7.\n`);
});

import { expect, onTestFinished } from 'vitest';
import { browserTest, device, inPhase, party, snap, tap, textOf } from '../support/browser.ts';
import { HOST } from '../support/launch.ts';
import { faultyNetwork, freeze } from '../support/proxy.ts';

const MINUTE = 60_000;

/** Léa sits behind a bad network, with bets open. */
async function seated() {
  const server = await party();
  const table = await server.openTable();
  const network = await faultyNetwork(server.port, onTestFinished);
  const phone = await device();
  await phone.clock.install();
  await phone.goto(`http://${HOST}:${network.port}/${table.code}`);
  await phone.locator('input[name=name]').fill('Léa');
  await phone.locator('input[name=name]').press('Enter');
  await table.croupier('open');
  await textOf(phone, '.balance').toBe('100');
  await inPhase(phone, 'betting');

  /** Keeps every notice, since one may come and go between two looks. */
  await phone.evaluate(() => {
    window.notices = '';
    new MutationObserver(() => {
      window.notices += document.querySelector('.notices')?.textContent;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  const notices = () => expect.poll(() => phone.evaluate(() => window.notices));

  /** A new bet goes through behind whatever was waiting, on the same seat. */
  async function expectBets(earlier) {
    await notices().toContain('Connexion perdue');
    await phone.locator('.trouble').first().waitFor({ state: 'detached' });
    await tap(phone, 'noir');
    await expect.poll(async () => (await table.view()).bets.at(-1)?.bet).toBe('noir');
    const { bets, players } = await table.view();
    expect(bets).toMatchObject([...earlier, 'noir'].map((bet) => ({ player: 'p4', bet, stake: 1 })));
    expect(players.map(({ name }) => name)).toEqual(['Ada', 'Bob', 'Cyd', 'Léa']);
    await textOf(phone, '.balance').toBe(String(99 - earlier.length));
  }
  return { clock: server.clock, table, network, phone, notices, expectBets };
}

const OUTAGES = {
  async offline({ network, phone }) {
    await phone.context().setOffline(true);
    network.refuse();
    await tap(phone, '17');
    return () => phone.context().setOffline(false);
  },
  async 'in a black hole'({ network, phone }) {
    network.blackHole();
    await tap(phone, '17');
    return () => {};
  },
  async frozen({ network, phone }) {
    network.blackHole();
    await tap(phone, '17');
    await textOf(phone, '.balance').toBe('99');
    return freeze(phone);
  },
};

for (const [outage, cutOff] of Object.entries(OUTAGES)) {
  for (const drawIsOver of [true, false]) {
    const outcome = drawIsOver ? 'is refused in the next draw' : 'lands once in the same draw';
    browserTest(`${outage} for a minute, a phone keeps its seat, and its bet ${outcome}`, async () => {
      const scene = await seated();
      const { clock, table, network, phone } = scene;
      const comeBack = await cutOff(scene);
      await clock.advance(MINUTE);
      if (outage !== 'frozen') for (let step = 0; step < 12; step += 1) await phone.clock.fastForward(MINUTE / 12);
      if (drawIsOver) await table.croupier('launch', 'close', { type: 'result', number: 17 }, 'open');
      expect((await table.view()).bets).toEqual([]);

      network.restore();
      await comeBack();
      // A frozen page's timers all fall due as it wakes.
      if (outage === 'frozen') await phone.clock.fastForward(MINUTE);
      if (drawIsOver) await scene.notices().toMatch(/Trop tard\s: les jeux sont faits/);
      await snap(phone, `phone-back-${outage}-${drawIsOver ? 'late' : 'in-time'}`);
      await scene.expectBets(drawIsOver ? [] : ['17']);
    });
  }
}

browserTest('a bet whose answer was lost is not placed twice', async () => {
  const { table, network, phone, expectBets } = await seated();
  network.loseAnswers();
  await tap(phone, '17');
  await expect.poll(async () => (await table.view()).bets.length).toBe(1);
  await phone.clock.fastForward(MINUTE);
  await expectBets(['17']);
});

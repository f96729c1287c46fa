import { expect } from 'vitest';
import { DROP_MS, RESULT_MS, RUN_MS } from '../../src/table/ritual/timing.ts';
import { CALL_CUES, RAKE_CUE } from '../../src/web/game/ritual/reveal.ts';
import { REPLAY } from '../../src/web/game/ritual/shots.ts';
import { REMARK_CUE } from '../../src/web/game/sound/phrases.ts';
import { BIG_SCREEN, browserTest, device, inPhase, PHONE, party, press, snap, textOf } from '../support/browser.ts';

/** Runs in the page: stops its clock, and notes in `heard` each clip that is started and each phrase that is spoken. */
function eavesdrop({ voices, audio }) {
  Object.assign(window, { heard: [], tones: 0, elapsed: 0 });
  performance.now = () => window.elapsed;

  const names = new WeakMap();
  const { arrayBuffer } = Response.prototype;
  Response.prototype.arrayBuffer = async function () {
    const bytes = await arrayBuffer.call(this);
    names.set(bytes, this.url.match(/([^/]+)-.{8}\.mp3$/)?.[1]);
    return bytes;
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    start.apply(this, args);
    if (!names.has(this.buffer)) window.tones++;
    else if (this.buffer.getChannelData(0).some((sample) => sample > 0.2)) window.heard.push(names.get(this.buffer));
  };

  // Playwright's own calls count as gestures, so the browser's wait for a real one is played here.
  let touched = false;
  for (const type of ['click', 'keydown']) addEventListener(type, () => (touched ||= true), true);
  window.AudioContext = class extends AudioContext {
    get state() {
      return touched ? super.state : 'suspended';
    }
    async decodeAudioData(bytes) {
      const buffer = await super.decodeAudioData(bytes);
      names.set(buffer, names.get(bytes));
      return buffer;
    }
  };
  if (!audio) delete window.AudioContext;
  navigator.audioSession = { type: 'auto' };

  delete window.speechSynthesis;
  if (!voices) return;
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => [],
    cancel() {},
    // As on iOS, a phrase is dropped until one has been started inside a gesture.
    speak(utterance) {
      this.allowed ||= ['click', 'touchend', 'keydown'].includes(window.event?.type);
      if (!this.allowed || !utterance.text) return;
      window.heard.push(`${utterance.voice.name}: ${utterance.text}`);
      utterance.onstart();
    },
  });
  window.speechSynthesis = synthesis;
  window.listVoices = () => {
    synthesis.getVoices = () => voices;
    synthesis.dispatchEvent(new Event('voiceschanged'));
  };
}

const THOMAS = { name: 'Thomas', voiceURI: 'Thomas', lang: 'fr-FR', localService: true };
const inStatus = (page, status) => page.locator(`.sound[data-status=${status}]`).waitFor();
const heardOn = (page) => page.evaluate(() => window.heard);

async function staged(settings, { voices = null, audio = true } = {}) {
  const server = await party();
  const table = await server.openTable(settings);
  const stage = await device(BIG_SCREEN);
  await stage.context().addInitScript(eavesdrop, { voices, audio });
  await stage.goto(`${server.site}/${table.code}/stage`);
  await inPhase(stage, 'lobby');

  const expected = [];
  return {
    ...server,
    table,
    stage,
    /** Moves both clocks. The page comes back to the server's time at its next message. */
    async later(ms) {
      await stage.evaluate((step) => (window.elapsed += step), ms);
      await server.clock.advance(ms);
    },
    /** All that was heard before, then these, and nothing else. */
    async hear(...more) {
      expected.push(...more);
      await expect.poll(() => heardOn(stage)).toEqual(expected);
    },
  };
}

browserTest('with no speechSynthesis, the clips call a whole game', async () => {
  const { stage, table, numbers, later, hear } = await staged({ minutes: 5, drawSeconds: 100 });
  expect(await stage.evaluate(() => 'speechSynthesis' in window)).toBe(false);
  await textOf(stage, '.sound-prompt').toBe('Cliquez n’importe où pour activer le son');
  await snap(stage, 'stage-sound-locked');
  await stage.keyboard.press('a');
  await inStatus(stage, 'on');

  async function heardDuring(action) {
    const tones = () => stage.evaluate(() => window.tones);
    const before = await tones();
    await action();
    await expect.poll(tones).toBeGreaterThan(before);
  }

  async function draw(number, finale, call) {
    numbers.push(number);
    if (finale) await hear(finale);
    await later(finale ? 1_500 : 0);
    await hear('faites-vos-jeux');
    const { round } = await table.view();
    await heardDuring(() => table.send(table.seats[0], { type: 'bet', round, bet: 'pair', stake: 1 }));
    await heardDuring(() => later(100_000 - RUN_MS - DROP_MS - RESULT_MS - (finale ? 1_500 : 0)));
    await later(RUN_MS);
    await hear('rien-ne-va-plus');
    await later(DROP_MS);
    let elapsed = 0;
    for (const [part, clip] of call.entries()) {
      await later(CALL_CUES[part] - elapsed);
      elapsed = CALL_CUES[part];
      await hear(clip);
    }
    const rakeAt = RAKE_CUE + (finale === 'la-derniere' ? REPLAY.extraMs : 0);
    await heardDuring(() => later(rakeAt - elapsed));
    await later(RESULT_MS - rakeAt);
  }

  await table.croupier('open');
  await draw(17, 'les-trois-dernieres', ['17', 'noir', 'impair', 'et-manque']);
  await draw(0, null, ['zero']);
  await draw(25, 'la-derniere', ['25', 'rouge', 'impair', 'et-passe']);
  await inPhase(stage, 'finished');
  await hear();
});

browserTest('a good French voice speaks once it is listed, unless the clips are preferred', async () => {
  const { stage, table, later, hear } = await staged({}, { voices: [THOMAS] });
  await stage.locator('.sound > button').click();
  await textOf(stage, '.voice-in-use').toBe('Voix intégrée (SVOX Pico).');
  await stage.evaluate(() => window.listVoices());
  await textOf(stage, '.voice-in-use').toBe('Voix de cet appareil : Thomas.');
  await press(stage, 'Tester le son');
  await hear('Thomas: Faites vos jeux !');
  await snap(stage, 'stage-sound-dialog');
  await later(5_000);
  await table.croupier('open');
  await hear('Thomas: Faites vos jeux !');
  await stage.getByLabel('Préférer la voix intégrée').check();
  await later(28_500);
  await hear('rien-ne-va-plus');
});

browserTest('with no AudioContext, the system voice still speaks', async () => {
  const { stage, table, hear } = await staged({}, { voices: [THOMAS], audio: false });
  await inStatus(stage, 'unavailable');
  await stage.evaluate(() => window.listVoices());
  await stage.keyboard.press('a');
  await inStatus(stage, 'on');
  await table.croupier('open');
  await hear('Thomas: Faites vos jeux !');
});

browserTest('a human croupier has no voice until it is asked for, and mute is remembered', async () => {
  const { stage, table, later, hear } = await staged({ croupier: 'human' });
  await stage.locator('.sound > button').click();
  await inStatus(stage, 'on');
  expect(await stage.getByLabel('Voix du croupier').isChecked()).toBe(false);
  await table.croupier('open');
  await inPhase(stage, 'betting');
  await stage.getByLabel('Voix du croupier').check();
  await later(5_000);
  await table.croupier('launch', 'close');
  await hear('rien-ne-va-plus');

  // An iPhone's mute switch is overruled for as long as the game plays, and no longer.
  const session = () => stage.evaluate(() => navigator.audioSession.type);
  expect(await session()).toBe('playback');
  await stage.getByLabel('Jouer le son sur cet appareil').uncheck();
  await expect.poll(session).toBe('auto');
  await later(DROP_MS);
  await inPhase(stage, 'result');
  await hear();
  await stage.reload();
  await inPhase(stage, 'result');
  await inStatus(stage, 'muted');
});

browserTest('the rehearsal calls its number once asked to', async () => {
  const { stage, site } = await staged({});
  await stage.goto(`${site}/rehearsal?drill=call`);
  const number = await stage.locator('[data-number]').innerText();
  await press(stage, 'rouge');
  await inStatus(stage, 'on');
  await press(stage, /écouter/);
  await expect.poll(() => heardOn(stage)).toEqual([number]);
});

browserTest('the wheel alone calls a real wheel’s number, and not again after a reload', async () => {
  const { stage, site, later, hear } = await staged({});
  await stage.evaluate(() => localStorage.setItem('roulette.1.wheel.real', 'yes'));
  await stage.goto(`${site}/wheel`);
  await press(stage, '0');
  await inStatus(stage, 'on');
  await press(stage, 'Valider le 0');
  await hear('zero');
  await later(REMARK_CUE);
  await hear('les-pleins-sont-bloques');

  await stage.reload();
  await stage.locator('.call').click();
  await inStatus(stage, 'on');
  await press(stage, /Faites vos jeux/);
  await expect.poll(() => heardOn(stage)).toEqual(['faites-vos-jeux']);
});

browserTest('one tab sounds at a time, and phones neither sound nor fetch the clips', async () => {
  const { stage, table, site, sit, visit, hear } = await staged({});
  await stage.keyboard.press('a');
  await inStatus(stage, 'on');
  const second = await stage.context().newPage();
  await second.goto(stage.url());
  await inStatus(second, 'locked');
  await second.keyboard.press('a');
  await inStatus(stage, 'elsewhere');
  const phones = [await sit(table.code, 'Léa'), await visit(`/${table.code}/stage`, PHONE)];
  await table.croupier('open');
  await expect.poll(() => heardOn(second)).toEqual(['faites-vos-jeux']);
  await inPhase(stage, 'betting');
  // A page takes its cues after it has painted.
  await stage.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await second.goto(site);
  await inStatus(stage, 'on');
  await hear();

  await inStatus(phones[1], 'muted');
  for (const phone of phones) {
    await inPhase(phone, 'betting');
    const fetched = await phone.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(fetched.filter((name) => name.endsWith('.mp3'))).toEqual([]);
  }
});

browserTest('a phone is silent until asked, and remembers that it was', async () => {
  const { openTable, sit } = await party();
  const phone = await sit((await openTable()).code, 'Léa');
  await inStatus(phone, 'muted');
  await phone.locator('.sound > button').tap();
  await phone.getByRole('dialog').getByRole('checkbox').check();
  await inStatus(phone, 'on');
  await phone.reload();
  await phone.locator('.sound:not([data-status=muted])').waitFor();
  expect(await phone.getByRole('dialog').count()).toBe(0);
});

// The hosted edition's Worker, with a clock that is moved from outside, storage that can fail, and a count of what the
// platform would bill. The count is taken at the platform's calls, so it owes nothing to the product's own meter.
import { FakeClock } from '../../src/room/testing/fake-clock.ts';
import worker, { Gate as RealGate, TableObject as RealTable } from '../../src/server/worker/main.ts';
import { GATHER_MS } from '../../src/server/worker/table-sockets.ts';

/** So far ahead that no alarm rings by itself. */
const START = Date.UTC(2100, 0, 1, 8);
const NEVER_MS = 2 ** 30;

// The local runtime has every object in one isolate, so they share these.
const world = { now: 0, isStepped: false, failure: '' };
const tables = new Set();
const bill = { workerRequests: 0, objectRequests: 0, messages: 0, rowsWritten: 0, rowsRead: 0, seconds: 0 };

/** Unless the world `isStepped`, the short waits before a delivery or a broadcast pass by themselves. */
class ObjectClock extends FakeClock {
  elapsed = () => Math.max(this.time, world.now);
  date = () => START + this.elapsed();

  after(delayMs, callback) {
    const isReal = !world.isStepped && delayMs <= GATHER_MS;
    // A timer also keeps its object in memory.
    const timer = setTimeout(callback, isReal ? delayMs : NEVER_MS);
    if (isReal) return () => clearTimeout(timer);
    this.time = this.elapsed();
    const cancel = super.after(delayMs, () => {
      clearTimeout(timer);
      callback();
    });
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }
}

function watch(owner, method, note) {
  const real = owner[method].bind(owner);
  owner[method] = (...args) => {
    if (world.failure) throw new Error(world.failure);
    return note(real(...args));
  };
}

const counting = (kind) => (answer) => {
  bill[kind] += 1;
  return answer;
};

function watchStorage(storage) {
  watch(storage.sql, 'exec', (cursor) => {
    const rows = cursor.toArray();
    const { rowsRead, rowsWritten } = cursor;
    bill.rowsRead += rowsRead;
    bill.rowsWritten += rowsWritten;
    return { rowsRead, rowsWritten, toArray: () => rows };
  });
  watch(storage.kv, 'get', counting('rowsRead'));
  watch(storage.kv, 'put', counting('rowsWritten'));
  watch(storage, 'setAlarm', counting('rowsWritten'));
}

/** An object is billed for the time that it takes to answer, as well as for that of its timers. */
async function billed(answer) {
  const since = Date.now();
  bill.objectRequests += 1;
  const answered = await answer();
  bill.seconds += (Date.now() - since) / 1000;
  return answered;
}

export class Gate extends RealGate {
  constructor(state, env) {
    watchStorage(state.storage);
    super(state, env, new ObjectClock());
  }

  countOpening(...args) {
    return billed(() => super.countOpening(...args));
  }

  visit(...args) {
    return billed(() => super.visit(...args));
  }

  spend(...args) {
    return billed(() => super.spend(...args));
  }

  async forget() {
    for (const buckets of Object.values(this.visitors.buckets)) buckets.clear();
    await this.alarm();
  }

  kept() {
    return [...this.ctx.storage.kv.list()];
  }

  restart() {
    this.ctx.abort();
  }
}

export class TableObject extends RealTable {
  constructor(state, env) {
    const clock = new ObjectClock();
    watchStorage(state.storage);
    // As if each page were beating, however fast the clock is moved.
    state.getWebSocketAutoResponseTimestamp = () => new Date(clock.date());
    super(state, env, { clock });
  }

  wake() {
    tables.add(this.ctx.id.toString());
    return super.wake();
  }

  open(...args) {
    return billed(() => super.open(...args));
  }

  fetch(request) {
    return billed(() => super.fetch(request));
  }

  webSocketMessage(...args) {
    bill.messages += 1;
    super.webSocketMessage(...args);
  }

  webSocketClose(socket) {
    bill.objectRequests += 1;
    super.webSocketClose(socket);
  }

  async runUntil(time) {
    const { clock } = this.services;
    const settle = () => this.ctx.storage.sync().then(() => scheduler.wait(0));
    clock.time = clock.elapsed();
    while (clock.time < time) {
      const step = Math.max(0, Math.min(time, clock.timers[0]?.at ?? time) - clock.time);
      if (clock.timers.length > 0) bill.seconds += step / 1000;
      await clock.advance(step, settle);
    }
    const alarm = await this.ctx.storage.getAlarm();
    if (alarm !== null && alarm <= clock.date() && !world.failure) await this.ctx.storage.setAlarm(Date.now());
  }

  async state() {
    const { storage } = this.ctx;
    const { phase, round } = this.waking?.house.rooms.values().next().value?.table ?? {};
    const names = storage.sql.exec("SELECT name FROM sqlite_master WHERE name NOT LIKE '\\_%' ESCAPE '\\'").toArray();
    const { clock } = this.services;
    const alarm = await storage.getAlarm();
    return {
      ...{ phase, round, isAwake: clock.timers.length > 0, bytes: storage.sql.databaseSize },
      stored: names.map(({ name }) => name),
      erasesInMs: alarm && alarm - clock.date(),
    };
  }

  inStore(method, ...args) {
    return this.services.store[method](...args);
  }

  sql(query, ...values) {
    return this.ctx.storage.sql.exec(query, ...values).toArray();
  }

  /** Each is a token and its command. Returns the refusals. */
  async commands(code, commands) {
    const { house } = this.wake();
    const answers = await Promise.all(commands.map(([token, command]) => house.command(code, token, command)));
    return answers.filter((answer) => !('version' in answer));
  }

  restart() {
    this.ctx.abort();
  }
}

const PROBES = {
  set: (_, changed) => Object.assign(world, changed),
  bill: () => bill,
  gate: (env, method) => env.GATE.getByName('gate')[method](),
  spend: (env, ...spent) => env.GATE.getByName('gate').spend(...spent),
  table: (env, code, method, ...args) => env.TABLES.getByName(code)[method](...args),
  /** It first waits until so many frames have come in all, since they travel on other connections. */
  async advance(env, ms, messages = 0) {
    while (bill.messages < messages) await scheduler.wait(1);
    for (const id of [...tables]) await env.TABLES.get(env.TABLES.idFromString(id)).runUntil(world.now + ms);
    world.now += ms;
  },
  /** For the next test. */
  async reset(env) {
    world.failure = '';
    tables.clear();
    await PROBES.gate(env, 'forget');
  },
};

export default {
  async fetch(request, env) {
    if (!request.url.endsWith('/probe')) return counting('workerRequests')(worker.fetch(request, env));
    const [name, ...args] = await request.json();
    try {
      return Response.json({ answer: await PROBES[name](env, ...args) });
    } catch (error) {
      return Response.json({ error: String(error) });
    }
  },
};

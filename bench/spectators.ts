// The spectators, in a process of their own, so that reading for them does not delay the players' stopwatch.
import { CLIENTS, type System } from './systems.ts';

const AT_ONCE = 25;

const [system, port, code = '', count] = process.argv.slice(2);

process.on('disconnect', () => process.exit());
for (let left = Number(count); left > 0; left -= AT_ONCE) {
  const watch = (): Promise<void> => CLIENTS[system as System].watch(Number(port), code);
  await Promise.all(Array.from({ length: Math.min(AT_ONCE, left) }, watch));
}
process.send?.('watching');

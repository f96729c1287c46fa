import './desk.css';
import type { JSX } from 'preact';
import type { ScreenProps } from '../../app/screen.ts';
import { useCroupier } from '../../app/use-croupier.ts';
import { useWakeLock } from '../../app/use-wake-lock.ts';
import { deskWords } from '../../i18n/desk.ts';
import { CountdownBar, Progress } from '../../parts/countdown.tsx';
import { LanguageButton } from '../../parts/language-button.tsx';
import { Notices, Waiting } from '../../parts/notices.tsx';
import { LastNumbers } from '../../parts/plate.tsx';
import { Standings } from '../../parts/standings.tsx';
import { OptionsCard } from './options-card.tsx';
import { RitualCard } from './ritual-card.tsx';
import { SeatsCard } from './seats-card.tsx';
import { TableActions } from './table-actions.tsx';

export function DeskPage(props: ScreenProps): JSX.Element {
  const words = deskWords();
  const { live, inCharge, send, refusal } = useCroupier(props);
  const { table } = live;
  useWakeLock();
  if (!table || live.failure || inCharge === undefined) return <Waiting live={live} />;
  if (!inCharge) return <Waiting live={live} message={words.noToken} />;

  const finished = table.phase === 'finished';
  return (
    <main class="desk" data-phase={table.phase}>
      <header>
        <div>
          <h1>{words.title}</h1>
          <Progress table={table} live={live} />
        </div>
        <b>{table.code}</b>
      </header>
      <CountdownBar table={table} live={live} />
      <div class="desk-columns">
        <div>
          <RitualCard table={table} send={send} />
          {table.history.length > 0 && <LastNumbers history={table.history} />}
          {!finished && <TableActions table={table} send={send} />}
        </div>
        <div>
          {finished ? (
            <section class="card">
              <Standings table={table} />
            </section>
          ) : (
            <SeatsCard table={table} connected={live.status.connected} send={send} />
          )}
          <OptionsCard table={table} send={send} />
          <div class="row">
            <a class="button quiet" href={`/${table.code}/stage`} target="stage">
              {words.stage}
            </a>
            <a class="button quiet" href={`/${table.code}`} target="seat">
              {words.play}
            </a>
            <LanguageButton />
          </div>
        </div>
      </div>
      <Notices live={live} refusal={refusal} />
    </main>
  );
}

import './podium.css';
import type { JSX } from 'preact';
import type { Player, Table } from '../../table/state.ts';
import { listed } from '../i18n/typography.ts';
import { formatScore } from '../stand/results.ts';
import { type Owner, OwnerChip } from '../ui/chip.tsx';
import { Fit } from '../ui/fit.tsx';
import { rankedPlayers } from '../ui/ranked-players.ts';
import { cueOfRank } from './ceremony.ts';

/** Names fit on a step up to this many; past it, the chips stand for those who share the rank. */
const NAMED = 3;
/** And chips up to this many, which a hall can pass. */
const CHIPS = 12;
const SHORT_NAME = 11;
/** What fits above a step at full size. */
const MEMBERS_LETTERS = 90;

/** A long name stays larger on two lines, broken at the space or hyphen nearest its middle. */
function linesOf(name: string): string[] {
  const offCentre = (at: number): number => Math.abs(at - name.length / 2);
  const [at] = [...name.matchAll(/[ -](?=.)/g)]
    .map(({ index }) => index + 1)
    .sort((a, b) => offCentre(a) - offCentre(b));
  return at === undefined || name.length <= SHORT_NAME ? [name] : [name.slice(0, at).trim(), name.slice(at)];
}

/** Members' names take the same room on a step, however many they are. */
function shrinkFor(teams: readonly Player[]): number {
  const letters = teams.flatMap(({ members }) => members ?? []).join(', ').length;
  return Math.min(1, Math.sqrt(MEMBERS_LETTERS / letters));
}

interface Props {
  readonly table: Table;
  readonly owners: ReadonlyMap<string, Owner>;
  /** How far the end has been told. */
  readonly told: number;
}

export function Podium({ table, owners, told }: Props): JSX.Element {
  const ranked = rankedPlayers(table);
  return (
    <ol class="podium">
      {[1, 2, 3].map((rank) => {
        const sharing = ranked.filter((player) => player.rank === rank);
        if (!sharing[0]) return null;
        if (told < cueOfRank(rank)) {
          return (
            <li key={`empty ${rank}`} class="empty" data-rank={rank}>
              <div class="plinth">
                <b>{rank}</b>
              </div>
            </li>
          );
        }
        return (
          <li key={rank} data-rank={rank}>
            <div class={`holders${sharing.length === 1 ? ' sole' : ''}${sharing.length > NAMED ? ' many' : ''}`}>
              {sharing.slice(0, CHIPS).map(({ id }) => (
                <OwnerChip key={id} owner={owners.get(id)} />
              ))}
              {sharing.length > CHIPS && <b>+{sharing.length - CHIPS}</b>}
            </div>
            {sharing.length <= NAMED &&
              sharing.map(({ id, name, members }) => (
                <div key={id} class="holder-name">
                  {(sharing.length < NAMED ? linesOf(name) : [name]).map((line, index) => (
                    <Fit key={index} text={line} />
                  ))}
                  {members && (
                    <p class="members" style={{ '--shrink': shrinkFor(sharing) }}>
                      {listed(members)}
                    </p>
                  )}
                </div>
              ))}
            <div class="plinth">
              <b>{rank}</b>
              <Fit text={formatScore(sharing[0].score, table.settings.stand)} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}

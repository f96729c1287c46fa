import './stand.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Backend, randomHex } from '../../../client/backend.ts';
import type { HostView } from '../../../protocol/views/host-views.ts';
import { leaverNamed } from '../../../table/seating/name-owners.ts';
import { MAX_NAME_UNITS } from '../../../table/seating/names.ts';
import { RANGES } from '../../../table/settings.ts';
import { explain } from '../../platform/language/refusals.ts';
import { deskWords, formatChips, formatNet, standWords } from '../../platform/language/words.ts';
import { useRequest } from '../../platform/live/use-request.ts';
import { keepSharedSeat } from '../../platform/storage/tokens.ts';
import { readAmount } from './amount.ts';

interface Props {
  readonly backend: Backend;
  readonly view: HostView;
  /** The croupier's. */
  readonly token: string;
  readonly onSeated: (player: string) => void;
}

/** A croupier in a hurry leaves out the accents, which would make another player. */
const isAlike = (name: string, typed: string): boolean =>
  name.localeCompare(typed.trim(), 'fr', { sensitivity: 'base', ignorePunctuation: true }) === 0;

/** Seats somebody with the chips that they hand over, on this device's shared screen. */
export function ArrivalForm({ backend, view, token, onSeated }: Props): JSX.Element {
  const words = standWords();
  const request = useRequest();
  const [name, setName] = useState('');
  const [amount, setAmount] = useState('');
  const [mistake, setMistake] = useState('');
  const nameField = useRef<HTMLInputElement>(null);
  const amountField = useRef<HTMLInputElement>(null);
  /** The same for as long as the name is, so that a second try after a lost answer finds the same seat. */
  const asked = useRef<{ name: string; secret: string }>();
  const { minStake } = view.settings;
  const leaver = leaverNamed(view.leavers, name);
  const lookalike = !leaver && view.leavers.find((each) => isAlike(each.name, name));
  const problem = asked.current?.name === name ? request.problem : undefined;

  function seat(event: Event): void {
    event.preventDefault();
    // The second tap of two finds the form empty again.
    if (name === '' && amount === '') {
      nameField.current?.focus();
      return;
    }
    const chips = readAmount(amount, minStake);
    if (typeof chips === 'string') {
      // Enter after the name only moves on to the amount.
      const movesOn = amount === '' && document.activeElement === nameField.current;
      const outOfRange = words.outOfRange(formatChips(minStake), formatChips(RANGES.chips[1]));
      setMistake(movesOn ? '' : chips === 'half' ? words.noHalf : outOfRange);
      amountField.current?.focus();
      return;
    }
    setMistake('');
    if (asked.current?.name !== name) asked.current = { name, secret: randomHex(16) };
    const arrival = { ...asked.current, chips };
    void request.run(
      () => backend.join(view.code, arrival, token),
      (taken) => {
        keepSharedSeat(view.code, taken.token);
        asked.current = undefined;
        setName('');
        setAmount('');
        nameField.current?.focus();
        onSeated(taken.playerId);
      },
    );
  }

  return (
    <form class="arrival" onSubmit={seat}>
      <label>
        {deskWords().playerName}
        <input
          ref={nameField}
          value={name}
          maxLength={MAX_NAME_UNITS}
          autocomplete="off"
          autofocus
          enterkeyhint="next"
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <label>
        {words.arrivesWith}
        <input
          ref={amountField}
          value={amount}
          inputMode="numeric"
          autocomplete="off"
          placeholder={words.chips}
          onInput={({ currentTarget }) => setAmount(currentTarget.value)}
        />
      </label>
      {leaver && <p class="hint">{words.isBack(leaver.name, formatNet(leaver.score))}</p>}
      {lookalike && (
        <button type="button" class="button quiet" onClick={() => setName(lookalike.name)}>
          {words.mayBeBack(lookalike.name)}
        </button>
      )}
      <p class="problem" role="alert">
        {mistake || (problem?.code === 'table-full' ? words.full : explain(problem))}
      </p>
      <button type="submit" class="button primary" aria-disabled={request.busy}>
        {deskWords().seat}
      </button>
    </form>
  );
}

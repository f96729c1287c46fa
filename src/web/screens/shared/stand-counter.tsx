import type { JSX } from 'preact';
import { ArrivalForm } from '../../formats/stand/arrival-form.tsx';
import { Leavers } from '../../formats/stand/leavers.tsx';
import { SeatedList } from '../../formats/stand/seated-list.tsx';
import { standWords } from '../../platform/language/words.ts';
import type { SharedTable } from './use-shared-table.ts';

interface Props {
  readonly shared: SharedTable;
  /** For a dialog. The lobby has none, and its rail frees the seats. */
  readonly onDone?: () => void;
}

/** At a stand, it takes the place of the list of names. */
export function StandCounter({ shared, onDone }: Props): JSX.Element {
  const { backend, table, croupierToken, asCroupier, redraw } = shared;
  if (!croupierToken) return <p>{standWords().welcome}</p>;

  function seated(): void {
    redraw();
    onDone?.();
  }
  function leave(player: string): void {
    onDone?.();
    void asCroupier({ type: 'remove', player });
  }

  return (
    <>
      <ArrivalForm backend={backend} table={table} token={croupierToken} onSeated={seated} />
      {onDone && <SeatedList table={table} onLeave={leave} />}
      <Leavers table={table} />
    </>
  );
}

import type { JSX } from 'preact';
import type { Table } from '../../../table/state.ts';
import type { Send } from '../../app/use-sender.ts';
import { deskWords } from '../../i18n/desk.ts';
import { Switch } from '../../parts/switch.tsx';

export function OptionsCard({ table, send }: { table: Table; send: Send }): JSX.Element {
  const words = deskWords();
  return (
    <section class="card">
      <h2>{words.options}</h2>
      <Switch
        label={words.reactions}
        on={table.reactions}
        onChange={(reactions) => send({ type: 'configure', reactions })}
      />
    </section>
  );
}

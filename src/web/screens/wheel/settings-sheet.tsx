import type { JSX } from 'preact';
import { RULE_SET_NAMES } from '../../../rules/settlement.ts';
import { betWords } from '../../i18n/bets.ts';
import { wheelWords } from '../../i18n/wheel.ts';
import { Sheet } from '../../parts/sheet.tsx';
import type { LoneTable } from './use-lone-table.ts';

export function SettingsSheet({ lone, onClose }: { lone: LoneTable; onClose: () => void }): JSX.Element {
  const words = wheelWords();
  const { ruleNames, rules } = betWords();
  const { settings, history } = lone.table;

  function clear(): void {
    lone.clearNumbers();
    onClose();
  }

  return (
    <Sheet title={words.settings} onClose={onClose}>
      <label>
        {words.zeroRule}
        <select
          value={settings.rules}
          onChange={({ currentTarget }) => lone.setRules(RULE_SET_NAMES[currentTarget.selectedIndex] ?? settings.rules)}
        >
          {RULE_SET_NAMES.map((name) => (
            <option key={name} value={name}>
              {ruleNames[name]}
            </option>
          ))}
        </select>
      </label>
      <p class="hint">{rules[settings.rules]}</p>
      <button type="button" class="button" disabled={history.length === 0} onClick={clear}>
        {words.clear}
      </button>
    </Sheet>
  );
}

import type { JSX } from 'preact';
import { RULE_SET_NAMES } from '../../../rules/settlement.ts';
import { betWords } from '../../i18n/bets.ts';
import { wheelWords } from '../../i18n/wheel.ts';
import { Choice } from '../../parts/choice.tsx';
import { Sheet } from '../../parts/sheet.tsx';
import { Switch } from '../../parts/switch.tsx';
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
      <Choice
        label={words.zeroRule}
        value={settings.rules}
        among={RULE_SET_NAMES}
        nameOf={(name) => ruleNames[name]}
        onPick={lone.setRules}
      />
      <p class="hint">{rules[settings.rules]}</p>
      <Switch
        label={words.realWheel}
        on={settings.wheel === 'real'}
        onChange={(on) => lone.setWheel(on ? 'real' : 'virtual')}
      />
      <p class="hint">{words.realWheelHint}</p>
      <button type="button" class="button" disabled={history.length === 0} onClick={clear}>
        {words.clear}
      </button>
    </Sheet>
  );
}

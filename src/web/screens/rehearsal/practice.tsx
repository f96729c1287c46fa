import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { secureRandom } from '../../../client/secure-random.ts';
import type { RuleSetName } from '../../../rules/settlement.ts';
import { PAYMENT_ORDER } from '../../../rules/steps.ts';
import type { Table } from '../../../table/state.ts';
import { DrawSteps } from '../../game/croupier/draw-steps.tsx';
import { loneTable, pageTime, viewOfLone } from '../../game/croupier/lone-table.ts';
import { Sound } from '../../game/sound/sound.tsx';
import { betWords, payoutOf, rehearsalWords } from '../../platform/language/words.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { AmountDrill } from './amount-drill.tsx';
import type { Verdict } from './board.tsx';
import { CallDrill } from './call-drill.tsx';
import { answered, GOALS, isLearnt, nextCard, type Progress } from './progress.ts';
import { DRILLS, type Drill, questionOf } from './questions.ts';
import { RitualDrill } from './ritual-drill.tsx';
import { FateDrill, RakeDrill } from './stake-drills.tsx';

const ASKERS = {
  call: CallDrill,
  ritual: RitualDrill,
  rake: RakeDrill,
  fate: FateDrill,
  gain: AmountDrill,
  half: AmountDrill,
};

export function Score({ drill, progress }: { drill: Drill; progress: Progress }): JSX.Element {
  const words = rehearsalWords();
  const right = Math.min(progress.right, GOALS[drill]);
  const { length } = progress.missed;
  return (
    <span class="drill-score">
      <progress value={right} max={GOALS[drill]} aria-hidden="true" />
      {isLearnt(drill, progress) ? words.learnt : words.score(right, GOALS[drill])}
      {length > 0 && ` · ${words.toReview(length)}`}
    </span>
  );
}

function Lesson({ drill, rules }: { drill: Drill; rules: RuleSetName }): JSX.Element {
  const { kinds, rules: zeroRules } = betWords();
  if (drill === 'ritual') return <DrawSteps />;
  return (
    <>
      {drill !== 'zero' && <p>{rehearsalWords().lessons[drill]}</p>}
      {(drill === 'zero' || drill === 'rake') && <p>{zeroRules[rules]}</p>}
      {drill === 'pay' && (
        <ol class="drill-order">
          {PAYMENT_ORDER.map((kind) => (
            <li key={kind}>
              {kinds[kind]} <b>{payoutOf(kind)}</b>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

interface Props {
  readonly drill: Drill;
  readonly rules: RuleSetName;
  readonly progress: Progress;
  readonly onProgress: (progress: Progress) => void;
}

/** One drill, question after question. */
export function Practice({ drill, rules, progress, onProgress }: Props): JSX.Element {
  const words = rehearsalWords();
  const newTable = (): Table => loneTable({ rules, wheel: drill === 'ritual' ? 'virtual' : 'real' });
  const [card, setCard] = useState(() => nextCard(progress, secureRandom(2 ** 31)));
  const [table, setTable] = useState(newTable);
  const [verdict, setVerdict] = useState<Verdict>();
  const [helping, setHelping] = useState(false);
  const question = useMemo(() => questionOf(drill, card, rules), [drill, card, rules]);
  const view = useMemo(() => viewOfLone(table), [table]);
  const Asker = ASKERS[question.ask];
  const following = DRILLS[DRILLS.indexOf(drill) + 1];

  function onAnswer(given: Verdict): void {
    setVerdict(given);
    onProgress(answered(progress, card, given.right));
  }

  function onNext(): void {
    setCard(nextCard(progress, secureRandom(2 ** 31)));
    setTable(newTable());
    setVerdict(undefined);
  }

  return (
    <main class="drill" data-drill={drill}>
      <header>
        <a class="button square quiet" href="/rehearsal" aria-label={words.all}>
          <Icon name="back" />
        </a>
        <div>
          <h1>
            {words.drills[drill]} {drill === 'zero' && <small>{betWords().ruleNames[rules]}</small>}
          </h1>
          <Score drill={drill} progress={progress} />
        </div>
        {isLearnt(drill, progress) && (
          <a class="button primary" href={following ? `/rehearsal?drill=${following}` : '/rehearsal'}>
            {following ? words.drills[following] : words.finish}
            <Icon name="back" />
          </a>
        )}
        {(drill === 'call' || drill === 'ritual') && <Sound view={view} time={pageTime} onByDefault speaks="always" />}
        <IconButton name="help" label={words.help} onClick={() => setHelping(true)} />
      </header>
      <Asker key={card.seed} level={card.level} {...{ question, verdict, table, setTable, onAnswer, onNext }} />
      {helping && (
        <Dialog title={words.drills[drill]} onClose={() => setHelping(false)}>
          <Lesson drill={drill} rules={rules} />
        </Dialog>
      )}
    </main>
  );
}

// What the reader is not sure of, as short questions.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf, tappedNames } from '../../../lists/message.ts';
import type { Answers, Message, Question } from '../../../lists/reading.ts';
import { listedBriefly, listWords } from '../../platform/language/words.ts';
import { Columns } from './columns.tsx';
import type { Wanted } from './draft.ts';

/** More would bury the first. */
const AT_ONCE = 3;
const LONGEST_QUOTE = 80;

export const shortened = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

interface DoubtProps {
  readonly text: string;
  readonly answers?: readonly (readonly [label: string, pick: () => void])[];
  readonly children?: ComponentChildren;
}

export function Doubt({ text, answers = [], children }: DoubtProps): JSX.Element {
  return (
    <fieldset class="doubt" data-doubt="">
      <legend>{text}</legend>
      {children}
      <div class="row">
        {answers.map(([label, pick]) => (
          <button key={label} type="button" class="button" onClick={pick}>
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function MessageDoubt({
  message,
  onDone,
}: {
  message: Message;
  onDone: (names: string[]) => void;
}): JSX.Element {
  const words = listWords();
  const [tapped, setTapped] = useState<readonly number[]>([]);
  const [apart, setApart] = useState<readonly number[]>([]);
  const names = tappedNames(message, new Set(tapped), new Set(apart));
  const toggle = (index: number): void =>
    setTapped(tapped.includes(index) ? tapped.filter((each) => each !== index) : [...tapped, index]);
  const split = (name: string) => (): void =>
    setApart([
      ...apart,
      ...tapped.filter((index) =>
        name
          .split(' ')
          .slice(1)
          .includes(message.words[index]?.text ?? ''),
      ),
    ]);
  const splits = names.filter((name) => name.includes(' ')).map((name) => [words.apart(name), split(name)] as const);
  return (
    <Doubt text={words.message} answers={[...splits, [words.tapped(names), () => onDone(names)]]}>
      <p class="message" dir="auto">
        {message.before}
        {message.words.map(({ index, text, after }) => [
          <button
            key={index}
            type="button"
            data-repeatable
            aria-pressed={tapped.includes(index)}
            onClick={() => toggle(index)}
          >
            {text}
          </button>,
          after,
        ])}
      </p>
    </Doubt>
  );
}

interface Props {
  readonly questions: readonly Question[];
  readonly wanted: Wanted;
  readonly onAnswer: (answers: Answers) => void;
}

function Asked({ question, questions, wanted, onAnswer }: Props & { question: Question }): JSX.Element {
  const words = listWords();
  const [isTapping, setTapping] = useState(false);
  const answer = (value: Question['guess'], all = [question]): void =>
    onAnswer(Object.fromEntries(all.map(({ key }) => [key, value])));
  const offer = (label: string, value: Question['guess'], all?: Question[]): [string, () => void] => [
    label,
    () => answer(value, all),
  ];

  switch (question.kind) {
    case 'player': {
      const { text, cause } = question;
      if (isTapping) return <MessageDoubt message={messageOf(text)} onDone={answer} />;
      const alike = questions.filter((other) => other.kind === 'player' && other.cause === cause);
      const answers = [offer(words.yes, 'player'), offer(words.no, 'aside')];
      if (cause === 'group' || cause === 'title') answers.push(offer(words.isGroup[wanted], 'group'));
      if (text.includes(' ') && cause !== 'absent' && cause !== 'garbled')
        answers.push([words.holdsNames, () => setTapping(true)]);
      if (alike.length > AT_ONCE && alike[0] === question)
        answers.push(
          offer(words.yesToAll(alike.length), 'player', alike),
          offer(words.noToAll(alike.length), 'aside', alike),
        );
      return <Doubt text={words.doubts[cause](shortened(text))} answers={answers} />;
    }
    case 'parts': {
      const { text, parts, key } = question;
      const [first = '', second = ''] = parts;
      const answers = [
        offer(words.one, 'one'),
        offer(words.several(parts), 'several'),
        offer(words.only(first), 'first-only'),
      ];
      if (key.startsWith('parts:pairs'))
        answers.push(
          offer(words.inGroup[wanted](first, second), 'group-last'),
          offer(words.inGroup[wanted](second, first), 'group-first'),
        );
      return <Doubt text={words.howMany(shortened(text))} answers={answers} />;
    }
    case 'blocks': {
      const text = words.blocks(listedBriefly(question.firstLines.map(words.quoted)));
      return <Doubt text={text} answers={[offer(words.groups[wanted], 'groups'), offer(words.players, 'players')]} />;
    }
    case 'blank-group': {
      const text = words.blankGroup(shortened(question.text), question.above);
      return <Doubt text={text} answers={[offer(words.yes, 'above'), offer(words.no, 'none')]} />;
    }
    case 'columns':
      return <ColumnsDoubt question={question} wanted={wanted} onDone={answer} />;
  }
}

interface ColumnsProps {
  readonly question: Extract<Question, { kind: 'columns' }>;
  readonly wanted: Wanted;
  readonly onDone: (layout: Question['guess']) => void;
}

function ColumnsDoubt({ question: { columns, cause, guess }, wanted, onDone }: ColumnsProps): JSX.Element {
  const words = listWords();
  const [layout, setLayout] = useState(guess);
  return (
    <Doubt text={words.whichColumns[cause]} answers={[[words.confirm, () => onDone(layout)]]}>
      <Columns columns={columns} layout={layout} wanted={wanted} onChange={setLayout} />
    </Doubt>
  );
}

export function Questions(props: Props): JSX.Element {
  const { questions } = props;
  // The answer about columns changes every other question.
  const shown = questions.slice(0, questions[0]?.kind === 'columns' ? 1 : AT_ONCE);
  return (
    <>
      {shown.map((question) => (
        <Asked key={question.key} {...props} question={question} />
      ))}
      {questions.length > shown.length && (
        <p class="hint">{listWords().moreQuestions(questions.length - shown.length)}</p>
      )}
    </>
  );
}

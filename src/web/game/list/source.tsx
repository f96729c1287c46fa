// The box or one file: what it asks, and what was made of it besides names.
import type { JSX } from 'preact';
import type { FileProblem, NamedSheet } from '../../../lists/files.ts';
import type { Answers, Question } from '../../../lists/reading.ts';
import { listWords } from '../../platform/language/words.ts';
import { Choice } from '../../ui/fields.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Columns } from './columns.tsx';
import { readingOf, type Source, textOf } from './draft.ts';
import { Doubt, MessageDoubt, Questions, shortened } from './questions.tsx';
import type { GuestList } from './use-guest-list.ts';

interface Props {
  readonly list: GuestList;
  readonly source: Source;
}

function sentenceFor(problem: FileProblem, file: string): string {
  const words = listWords();
  if (problem.cause === 'format') return words.formats[problem.format](file);
  return problem.cause === 'too-large'
    ? words.tooLarge(file, problem.limit / 1e6)
    : words.problems[problem.cause](file);
}

function titleOf({ name, hidden, rows }: NamedSheet): string {
  const { sheetNotes } = listWords();
  const notes = [hidden && sheetNotes.hidden, rows && sheetNotes[rows]].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

function OpenFile({ list, source }: Props): JSX.Element {
  const words = listWords();
  const { content, choice, file = '' } = source;
  if (content.kind === 'problem') {
    return (
      <div class="doubt" role="alert">
        <p class="problem">{sentenceFor(content, file)}</p>
        <button type="button" class="button" onClick={() => list.close(source)}>
          {words.understood}
        </button>
      </div>
    );
  }
  const isWorkbook = content.kind === 'sheets';
  const titles = isWorkbook
    ? content.sheets.map(titleOf)
    : content.kind === 'spelling'
      ? content.choices.map(({ sample }) => sample)
      : [];
  const pick = (choice: number): void => list.update(source, { choice, answers: {} });
  return (
    <>
      <div class="row open-file">
        <b class="grow">{file}</b>
        <IconButton name="cross" label={words.close(file)} onClick={() => list.close(source)} />
      </div>
      {choice === undefined && titles.length > 0 && (
        <Doubt
          text={isWorkbook ? words.whichSheet : words.whichSpelling}
          answers={titles.map((title, at) => [title, () => pick(at)])}
        />
      )}
      {choice !== undefined && titles.length > 1 && (
        <Choice
          label={isWorkbook ? words.sheet : words.whichSpelling}
          value={choice}
          among={[...titles.keys()]}
          nameOf={(at) => titles[at] ?? ''}
          onPick={pick}
        />
      )}
    </>
  );
}

export function SourceQuestions({ list, source }: Props): JSX.Element {
  const words = listWords();
  const reading = readingOf(source, list.wanted);
  const answer = (answers: Answers): void => list.update(source, { answers: { ...source.answers, ...answers } });
  return (
    <>
      {source.file !== undefined && <OpenFile list={list} source={source} />}
      {reading?.kind === 'too-long' && (
        <p class="problem" role="alert">
          {words.tooLong(reading.limit, words.units[reading.unit])}
        </p>
      )}
      {reading?.kind === 'message' && (
        <MessageDoubt key={textOf(source)} message={reading} onDone={(names) => list.close(source, names)} />
      )}
      {reading?.kind === 'list' && <Questions questions={reading.questions} wanted={list.wanted} onAnswer={answer} />}
    </>
  );
}

const subjectOf = (question: Question): string =>
  question.kind === 'blocks' ? question.firstLines.join(', ') : question.kind === 'columns' ? '' : question.text;

export function SourceNotes({ list, source }: Props): JSX.Element | null {
  const words = listWords();
  const reading = readingOf(source, list.wanted);
  if (reading?.kind !== 'list') return null;
  const { asides, sheets, questions } = reading;
  const answered = reading.answered.filter(subjectOf);
  const unasked = sheets.filter(({ key }) => !questions.some((question) => question.key === key));
  const setAnswers = (answers: Answers): void => list.update(source, { answers });
  const forget = (key: string): void =>
    setAnswers(Object.fromEntries(Object.entries(source.answers).filter(([each]) => each !== key)));
  const from = source.file === undefined || list.draft.files.length < 2 ? '' : ` · ${source.file}`;
  return (
    <>
      {asides.length > 0 && (
        <details>
          <summary>{words.setAside(asides.length) + from}</summary>
          <ul class="hint">
            {asides.map(({ key, text, reason }) => (
              <li key={key}>
                <bdi>{text}</bdi> <i>({words.reasons[reason]})</i>
              </li>
            ))}
          </ul>
        </details>
      )}
      {answered.length > 0 && (
        <details>
          <summary>{words.answers(answered.length) + from}</summary>
          <div class="row">
            {answered.map((question) => (
              <button key={question.key} type="button" class="button quiet" onClick={() => forget(question.key)}>
                {words.askAgain(shortened(subjectOf(question)))}
              </button>
            ))}
          </div>
        </details>
      )}
      {unasked.length > 0 && (
        <details>
          <summary>{words.columns + from}</summary>
          {unasked.map(({ key, columns, layout }) => (
            <Columns
              key={key}
              {...{ columns, layout }}
              wanted={list.wanted}
              onChange={(changed) => setAnswers({ ...source.answers, [key]: changed })}
            />
          ))}
        </details>
      )}
    </>
  );
}

// What has been found so far in one list. Nothing leaves the reader but through here.
import { nameKey } from '../table/seating/names.ts';
import type { Answers, Aside, Doubt, Group, Person, Question, Sheet } from './reading.ts';
import { groupKindOf, isAbsence } from './vocabulary.ts';

type AnswerTo<Kind> = Extract<Question, { kind: Kind }>['guess'];

/** What is known about a name from where it stands. */
export interface Setting {
  readonly group: Group | null;
  readonly details?: readonly string[];
  readonly doubt?: Doubt;
}

export class Findings {
  readonly people: Person[] = [];
  readonly asides: Aside[] = [];
  readonly order: string[] = [];
  readonly sheets = new Map<string, Sheet>();
  readonly questions = new Map<string, Question>();
  readonly answers: Answers;
  /** The group that the last line like `Table 2` opened. */
  group: Group | null = null;
  private readonly groups = new Map<string, Group>();
  private readonly counts = new Map<string, number>();

  constructor(answers: Answers) {
    this.answers = answers;
  }

  private keyOf(text: string): string {
    const rank = (this.counts.get(text) ?? 0) + 1;
    this.counts.set(text, rank);
    this.order.push(`${text}#${rank}`);
    return `${text}#${rank}`;
  }

  /** Its answer, or else its guess. Lines that raise the same question share it. */
  ask<Kind extends Question['kind']>(question: Question & { kind: Kind }): AnswerTo<Kind> {
    const first = this.questions.get(question.key) ?? question;
    const answer = this.answers[question.key];
    this.questions.set(question.key, answer ? ({ ...first, answer } as Question) : first);
    return (answer ?? first.guess) as AnswerTo<Kind>;
  }

  groupNamed(typed: string, kind = groupKindOf(typed)): Group {
    // A spreadsheet may write team 2 as `2,00`, and capitals are often typed without accents.
    const name = typed
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .replace(/^(\d+)[.,]0+$/, '$1');
    const key = nameKey(name.normalize('NFD').replace(/[\u0300-\u036f]/g, ''));
    const group = this.groups.get(key) ?? { key, name, kind };
    this.groups.set(key, group);
    return group;
  }

  openGroup(name: string, line = name): void {
    this.group = /^(?:sans|no) /i.test(name) ? null : this.groupNamed(name);
    this.setAside(line, 'group');
  }

  setAside(text: string, reason: Aside['reason']): void {
    this.asides.push({ key: this.keyOf(`aside:${text}`), text, reason });
  }

  /** Adds a person, after a question if there is any doubt. */
  add(text: string, setting: Setting, guess: 'player' | 'aside' = 'aside'): void {
    const { group, details = [] } = setting;
    const cause = setting.doubt ?? ([group?.name ?? '', ...details].some(isAbsence) ? 'absent' : undefined);
    const name = text.replace(/\s+/g, ' ');
    const key = `player:${name}`;
    const answer = cause ? this.ask({ kind: 'player', key, text: name, cause, guess }) : 'player';
    const line = [name, ...(group ? [group.name] : []), ...details].join(' · ');
    if (answer === 'group') this.openGroup(name, line);
    else if (answer !== 'player') this.setAside(line, 'not-a-player');
    if (answer === 'group' || answer === 'aside') return;
    for (const each of answer === 'player' ? [name] : answer) {
      this.people.push({ key: this.keyOf(`person:${nameKey(each)}`), name: each, group, details });
    }
  }
}

// What a cell looks like. It only decides what is ticked at first.

const GIVEN = /\b(?:prenom|(?:first|given|fore) ?name|t appelles|appelez)s?\b/;
const FAMILY = /\b(?:nom|(?:last|family|sur) ?name)s?\b/;
const NAME = /\b(?:full ?)?names?\b/;
const NICKNAME = /\b(?:surnom|pseudo|nick ?name)s?\b/;
const PERSON =
  /^liste? (?:des?|of) |^(?:les )?(?:joueur|joueuse|player|participante?|eleve|enfant|invitee?|inscrite?|adherente?|membre|member|student|pupil|guest|camper|child|children|identite|qui|who)s?$|^(?:filles|garcons|girls|boys)$/;
const SOMEBODY_ELSE =
  /\b(?:payeur|parent|responsable|pere|mere|tuteur|guardian|contact|equipe|team|groupe?|ecole|school|utilisateur|user)s?\b/;
const TEAM = /\b(?:equipe|team)s?\b/;
const GROUP = /\b(?:groupe?|classe?|patrouille|sizaine|table)s?\b/;
const LEADER = /\b(?:chef|capitaine|captain|leader|responsable)\b/;
const OTHER_HEADING =
  /^(?:n°?|id|classe?|age|sexe|genre|gender|groupe?|equipe|team|ville|town|city|tarif|montant|horodateur|timestamp)$|^(?:date|heure|adresse|address|e ?mail|courriel|tel|telephone|phone)\b/;
const ANSWER =
  /^(?:[fmghx]|fille|garcon|feminin|masculin|femme|homme|(?:fe)?male|girl|boy|oui|non|yes|no|ok|true|false|vrai|faux|adulte?|enfant|eleve|child|student|presente?|absente?|paye|valide|mme|mr|mrs|anonymous)$/;
const FIGURES = /^(?:[\d\s.,/:+()€$%-]+(?:ans)?|(?:c[pem] ?\d?|\d ?(?:e|eme|nde|ere|[a-h]))(?: ?[a-z\d])?)$|\S@\S+\./i;

/** Words are matched without case, accents or punctuation. */
function plain(cell: string): string {
  return cell
    .normalize('NFD')
    .replace(/\p{M}|\(s\)/gu, '')
    .replace(/[\s_'’/&:.,?*()-]+/g, ' ')
    .trim()
    .toLowerCase();
}

export type NameHeading = 'whole' | 'given' | 'family' | 'name' | 'nickname' | 'person';

/** Which part of a name a heading asks for, if any. */
export function nameHeadingOf(cell: string): NameHeading | undefined {
  const words = plain(cell);
  if (GIVEN.test(words)) return FAMILY.test(words) ? 'whole' : 'given';
  if (FAMILY.test(words)) return 'family';
  if (NICKNAME.test(words)) return 'nickname';
  if (NAME.test(words)) return 'name';
  return PERSON.test(words) ? 'person' : undefined;
}

export const isAboutSomebodyElse = (heading: string): boolean => SOMEBODY_ELSE.test(plain(heading));
export const isOtherHeading = (cell: string): boolean => OTHER_HEADING.test(plain(cell));
export const isTeamHeading = (cell: string): boolean => TEAM.test(plain(cell)) && !LEADER.test(plain(cell));
/** A group may be a team, or only where people come from. */
export const isGroupHeading = (cell: string): boolean => GROUP.test(plain(cell)) && !LEADER.test(plain(cell));
export const isTotal = (cell: string): boolean => /\b(?:(?:sub)?total|totaux|moyenne)\b/.test(plain(cell));
export const isAnswer = (cell: string): boolean => ANSWER.test(plain(cell));
/** An amount, a date, an age, an address or a class such as CM2. */
export const isFigure = (cell: string): boolean => FIGURES.test(cell.normalize('NFD').replace(/\p{M}/gu, ''));
/** Several words, or the punctuation of a sentence. */
export const isPhrase = (text: string): boolean => /\S \S|[:!?,]$/.test(text);

// What one cell looks like. A word that is missing here should cost a question, and never a guest.
import type { Doubt, GroupKind } from './reading.ts';

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
const holding = (words: string): RegExp => new RegExp(`(?:^| )${anyOf(words)}s?(?: |$)`);
const only = (words: string): RegExp => new RegExp(`^${anyOf(words)}s?$`);

const GIVEN = holding('prenom ^first$ (?:first|given|fore)_?name t_appelle appelez');
const FAMILY = holding('nom ^last$ (?:last|family|sur)_?name');
const NAME = holding('(?:full)?name');
const NICKNAME = holding('surnom pseudo nick_?name');
const PEOPLE = anyOf(`joueur joueuse player participante? eleve enfant invitee? inscrite? adherente? membre member
  student pupil guest camper child children kid identite qui who convive personne people attendee place seat siege`);
const PERSON = new RegExp(`^(?:les |the )?${PEOPLE}s?(?: n°)?(?: \\d+)?$|^(?:filles|garcons|girls|boys|adultes)$`);
const SOMEBODY_ELSE = holding(`payeur acheteur buyer parent responsable pere mere tuteur guardian contact ecole school
  utilisateur user entreprise societe company organisat(?:eur|rice) organi[sz]er animat(?:eur|rice) croupier prof
  professeure? enseignante? maitresse teacher`);
const COMPANION = holding(`conjointe? accompagna(?:nte?|teur) accompagnee? partner partenaire spouse epou(?:x|se) avec
  with bringing plus_one \\+_?1 binome capitaine captain chef leader`);
const OTHER_HEADING = new RegExp(
  `${
    only(`n°? no # id age sexe genre gender ville town city tarif montant prix price horodateur timestamp point note
    paye paid statut status menu regime remarque commentaire comment lieu venue where when rsvp civilite`).source
  }|^${anyOf('date heure time adresse address e_?mail mail courriel tel telephone phone')}\\b`,
);
const GROUP = anyOf('table tablee equipe team groupe? classe? patrouille sizaine');
const GROUP_HEADING = new RegExp(
  `^(?:${anyOf('n°? no num numero nom votre ton your de du d l la #')} )*${GROUP}s?(?: ${anyOf(
    'n°? no # number name assignee attribuee assignment',
  )})?$`,
);
const GROUP_NAME = new RegExp(`^(?:la |l )?${GROUP}(?: ?\\d+|(?: \\S+){1,4})$|^\\S+ (?:table|team|equipe)$|^t\\d\\d?$`);
const DAY = anyOf('lundi mardi mercredi jeudi vendredi samedi dimanche (?:mon|tues|wednes|thurs|fri|satur|sun)day');
const MONTH = anyOf(`janv?(?:ier|uary)? fevr?(?:ier)? feb(?:ruary)? mars? march avril april mai may juin june juillet
  july aout aug(?:ust)? sept?(?:embre|ember)? oct(?:obre|ober)? nov(?:embre|ember)? dec(?:embre|ember)?`);
const STAMP = anyOf('mise?_a_jour (?:imprim|edit|export|gener)ee? (?:last_)?updated printed exported generated');
const DATE = new RegExp(
  `^(?:${STAMP} )?(?:le |on )?(?:${DAY} )?(?:\\d\\d?(?:er|st|nd|rd|th)? ${MONTH}|${MONTH} (?:\\d\\d?(?:st|nd|rd|th)? )?\\d{4}|\\d{1,4} \\d\\d? \\d{2,4})\\b|^${DAY}(?: \\d|$)`,
);
const EVENT = holding(`soiree liste? casino roulette inscription mariage anniversaire fete gala kermesse veillee sortie
  camp plan tournoi reveillon seminaire association club college lycee party night wedding birthday seating roster
  registration export feuille sheet annee (?:year|grade)_\\d+ ecole school amicale ^c[em]\\d soir 20\\d\\d`);
const WEEKDAY = holding(DAY);
const GREETING = holding('bonjour bonsoir salut coucou hello hi hey dear');
const SIGN_OFF = holding(`merci bise bisou biz cordialement cdt amitie amicalement bientot thank cheer regard
  sincerely bonne_soiree best_wishe see_you ^best$ xoxo ^xx+$ ^a\\+`);
const SPEECH = holding(`je nous vous moi toi me mon mes ses est sont sera seront aura vient viennent
  pour avec sans chez pas peut aussi voici voila ce qui que tous tout etc autre a_confirmer i we you is are for with not
  maybe here this his also coming please from tbc tbd libre vide empty inconnu unknown personne nobody`);
/** With a capital, these are names: `Tu`, `My Linh`. */
const SMALL_SPEECH = holding('tu il elle on sa my her');
const ANSWER = only(`[fmghx] fille garcon feminin masculin femme homme (?:fe)?male girl boy oui non yes no ok true false
  vrai faux adulte? enfant eleve child student presente? absente? payee? paid valide confirmee? confirmed mme mlle mr
  monsieur madame anonymous vegetarien(?:ne)? vegetarian vegan`);
const ABSENT = holding(`absente? annulee? excusee? desistee? refuse decline declined cancell?ed regret malade sick
  remboursee? refunded ne_\\w+_(?:pas|plus) not_(?:coming|attending|going) (?:can_t|cannot)_\\w+ liste_d_attente waiting_list waitlist remplacante?`);
const ATTENDANCE = holding(`presente? presence rsvp vient viens venez viendr(?:a|ez) ser(?:as|ez) reponse response
  particip(?:e|ez|erez) attend(?:ing|ance)? coming joining`);
const YES =
  /^(?:oui|o|yes|y|x|ok|[1-9]|true|vrai|presente?|confirm\w*|accept\w*|attending|going|coming|je viens)(?: |$)/;
const FIGURE =
  /^(?:[\d .,/:+()€$£%#-]+(?:ans|years?|euros?|h\d*)?|x ?\d|(?:\d(?:eme|nde|ere)|tle|terminale)(?: \w{1,4})?|(?:c[pem] ?\d?|\d ?(?:e|eme|nde|ere|°|[a-h]))(?: ?[a-z\d])?)$|\S@\S{1,64}\.|^https?:|^www\./i;
const COUNT = new RegExp(
  `^\\d+ (?:${PEOPLE}|adulte?|table|couvert|pers)s?\\b|^(?:page \\d+|nombre|nb|effectif|count|number of)\\b`,
);
const PARTICLE =
  /^["«“(]?(?:d[eiuao]s?|l[ae]|van|von|de[nrl]|ten|ter|ben|bint?|ibn|[ae]l|y|of|the|dit|[dl]['’].*|al-.*)$/;
const RELATIVE = only('pap[iy] mamie mamy tata tatie tonton oncle tante uncle aunt(?:ie)? grand[mp]a');
/** A lost character, or UTF-8 that was once read as Windows-1252. */
const GARBLED = /\ufffd|Ã[\u0080-¿‰€ˆ‡]|â€|\p{L}\?\p{L}/u;

const unaccented = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

const CACHED_CELLS = 20_000;

/** A cell is looked at many times in one reading, and again at each key that the organiser types. */
export function cached<Result>(compute: (cell: string) => Result): (cell: string) => Result {
  const results = new Map<string, Result>();
  return (cell) => {
    if (results.size > CACHED_CELLS) results.clear();
    if (!results.has(cell)) results.set(cell, compute(cell));
    return results.get(cell) as Result;
  };
}

/** Words are matched without case, accents or punctuation. */
const plain = cached((cell) =>
  unaccented(cell)
    .replace(/\((?:s|e)\)|·e·?/g, '')
    .replace(/[\s_'’/&:.,?!*()«»"\p{Extended_Pictographic}-]+/gu, ' ')
    .trim()
    .toLowerCase(),
);

export type NamePart = 'whole' | 'given' | 'family' | 'name' | 'nickname' | 'person';

/** Which part of a name a heading asks for, if any. */
export function namePartOf(cell: string): NamePart | undefined {
  const words = plain(cell);
  if (GROUP_HEADING.test(words)) return undefined;
  if (GIVEN.test(words)) return FAMILY.test(words) || /\blast\b/.test(words) ? 'whole' : 'given';
  if (FAMILY.test(words)) return /\bcomplet\b/.test(words) ? 'whole' : 'family';
  if (NICKNAME.test(words)) return 'nickname';
  if (NAME.test(words)) return 'name';
  return PERSON.test(words) ? 'person' : undefined;
}

export function groupKindOf(text: string): GroupKind {
  if (/\btable|^t\d/.test(plain(text))) return 'table';
  if (/\b(?:equipe|team)/.test(plain(text))) return 'team';
  return /\b(?:class|group)/.test(plain(text)) || isFigure(text) ? 'class' : 'other';
}

const matching = (pattern: RegExp) => (cell: string) => pattern.test(plain(cell));
export const isAboutSomebodyElse = matching(SOMEBODY_ELSE);
export const isAboutCompanion = matching(COMPANION);
export const isAboutAttendance = matching(ATTENDANCE);
/** `Sunday Adeyemi` is somebody. */
export const isAboutEvent = (cell: string): boolean =>
  EVENT.test(plain(cell)) || (WEEKDAY.test(plain(cell)) && !/^\S+ \p{Lu}\p{Ll}+$/u.test(cell));
export const isOtherHeading = matching(OTHER_HEADING);
export const isGroupHeading = matching(GROUP_HEADING);
export const isAnswer = matching(ANSWER);
export const isAbsence = matching(ABSENT);
export const isYes = (cell: string): boolean => YES.test(plain(cell)) || /^[✓✔✅☑👍]/u.test(cell);
export const isNo = matching(only('non? false faux'));
export const isSignOff = matching(SIGN_OFF);
export const isGreeting = matching(GREETING);
export const isDate = matching(DATE);
export const isCollective = matching(/^(?:les|the|famille) |^\S+ family$/);
export const isTotal = (cell: string): boolean =>
  /^(?:sous |sub ?|grand )?(?:total|totaux|moyenne|somme|average)\b| total$/.test(plain(cell)) ||
  COUNT.test(plain(cell));
export const isHeading = (cell: string): boolean =>
  namePartOf(cell) !== undefined || isOtherHeading(cell) || isGroupHeading(cell);
/** `Table 4` or `Équipe rouge`, but not the heading `Table`. */
export const isGroupName = (cell: string): boolean =>
  GROUP_NAME.test(plain(cell)) &&
  !/[,;:]|^\S+ \p{Ll}{4,} \p{Lu}/u.test(cell) &&
  !isHeading(cell) &&
  !/ (?:captain|leader)$/i.test(cell);
/** An amount, a date, an age, an address or a class such as CM2. */
export const isFigure = (cell: string): boolean => FIGURE.test(unaccented(cell)) || isDate(cell);
/** What people put in a cell that they cannot fill yet, and a spreadsheet's `#REF!`. */
export const isPlaceholder = (cell: string): boolean => /^(?:[\s?.…/_–—-]*|#?n\/a|#[a-z/0]+[!?])$/i.test(cell);
export const inCapitals = (cell: string): boolean => /\p{Lu}{2}/u.test(cell) && !/\p{Ll}/u.test(cell);
/** Without `de`, `van` and the like. */
export const mainWords = (text: string): string[] => text.split(' ').filter((word) => !PARTICLE.test(word));

function isSentence(text: string): boolean {
  const words = mainWords(text);
  const small = words.filter((word) => /^\p{Ll}/u.test(word) && !RELATIVE.test(word));
  if (
    words.length > 5 ||
    small.length > 2 ||
    /[!?:=€]|\b\d\d? ?(?:h\d*|[ap]m)\b/.test(text) ||
    isGreeting(text) ||
    isSignOff(text)
  )
    return true;
  if (small.length > 0 && words.some((word) => /^\p{Lu}/u.test(word))) return true;
  const spoken = plain(small.join(' '));
  return SPEECH.test(plain(text.split(' ')[0] ?? '')) || SPEECH.test(spoken) || SMALL_SPEECH.test(spoken);
}

/** Why this may be something other than a name. */
export const doubtAbout = cached((text): Doubt | undefined => {
  if (GARBLED.test(text)) return 'garbled';
  if (isFigure(text) || isPlaceholder(text) || isTotal(text)) return 'figure';
  if (isGroupName(text) || isCollective(text)) return 'group';
  if (isHeading(text) || isAnswer(text)) return 'heading-word';
  if (isAbsence(text)) return 'absent';
  if (isSentence(text)) return 'sentence';
  return isAboutEvent(text) ? 'title' : undefined;
});

export const isName = (text: string): boolean => doubtAbout(text) === undefined;

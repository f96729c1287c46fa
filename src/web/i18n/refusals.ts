import { formatChips } from '../../rules/amounts.ts';
import type { Refusal } from '../../table/refusal.ts';
import { MAX_PLAYERS } from '../../table/settings.ts';
import { catalogue } from './language.ts';

export const UNREACHABLE = { code: 'unreachable' } as const;

export const WRONG_KEY = { code: 'wrong-key' } as const;

export const WRONG_OWNER_KEY = { code: 'wrong-owner-key' } as const;

export const OFFLINE = { code: 'offline' } as const;

export const ALREADY_SENT = { code: 'already-sent' } as const;

export type Problem =
  Refusal | typeof OFFLINE | typeof ALREADY_SENT | typeof UNREACHABLE | typeof WRONG_KEY | typeof WRONG_OWNER_KEY;

type Wording = Record<Problem['code'] | 'above-ceiling', string | ((limit: string) => string)>;

const words = catalogue<Wording>(
  {
    unreachable: 'Le serveur ne répond pas. Vérifiez le Wi-Fi, puis réessayez.',
    offline: 'La connexion est perdue : recommencez à son retour.',
    'already-sent': 'La demande précédente attend encore sa réponse.',
    invalid: 'Cette valeur n’est pas acceptée.',
    'bad-name': (limit) => `Écrivez un nom de 1 à ${limit} caractères.`,
    unauthorized: 'Cet appareil n’a pas de place à cette table.',
    forbidden: 'Votre rôle ne le permet pas.',
    'unknown-table': 'Aucune table ne porte ce code.',
    'unknown-player': 'Ce joueur n’est plus à la table.',
    'unknown-ticket': 'Ce lien est incomplet, ou n’est pas de cette table.',
    'ticket-used': 'Ce QR code a déjà servi : il ne fonctionne qu’une fois.',
    'ticket-expired': 'Ce QR code a expiré.',
    'table-locked': 'Le croupier a verrouillé la table, mais vous pouvez regarder.',
    'no-clock': 'Cette partie n’a pas de limite de temps.',
    'not-found': 'Il n’y a rien à cette adresse.',
    'unknown-bet': 'Cette mise n’existe pas sur le tapis.',
    'bets-closed': 'Trop tard : les jeux sont faits.',
    'not-enough-chips': (limit) => `Pas assez de jetons : il vous en reste ${limit}.`,
    'below-minimum': (limit) => `La mise minimale est de ${limit}.`,
    'above-maximum': (limit) => `Pas plus de ${limit} sur une même position.`,
    'above-ceiling': (limit) => `Le plafond est de ${limit} par tirage.`,
    'above-advance': (limit) => `On ne peut pas lui reprendre plus de ${limit} pour l’instant.`,
    'seat-held': 'Cet appareil a déjà une place à cette table.',
    'nothing-to-undo': 'Il n’y a rien à reprendre.',
    'nothing-to-repeat': 'Vous n’avez pas encore de mise à rejouer.',
    'nothing-to-choose': 'Ce choix est déjà fait.',
    'too-few-players': (limit) => `Il faut au moins ${limit} joueurs pour commencer.`,
    'table-full': `Les ${MAX_PLAYERS} places sont prises, mais vous pouvez regarder.`,
    'gallery-full': (limit) => `La galerie est pleine : elle a ${limit} places.`,
    'too-many-joins': 'Cette table a vu passer trop de joueurs : demandez une place au croupier.',
    'too-many-bets': (limit) => `Pas plus de ${limit} mises par tirage.`,
    'too-many-commands': 'Trop d’actions d’un coup : attendez le prochain tirage.',
    'log-full': 'Cette table a trop servi : ouvrez-en une autre.',
    'out-of-order': 'Une action précédente attend encore sa réponse.',
    'server-full': 'Ce serveur est complet. Réessayez plus tard.',
    'wrong-key': 'Il faut la clé de ce serveur pour ouvrir une table.',
    'wrong-owner-key': 'Ce lien est incomplet, ou vient d’un autre serveur. Relancez La Roulette : elle ouvre le bon.',
    'name-taken': 'Quelqu’un porte déjà ce nom à cette table.',
    'wrong-phase': 'Ce n’est plus le moment : la table a avancé.',
    'wrong-wheel': 'On ne saisit le numéro qu’avec une vraie roulette.',
    'game-over': 'La partie est terminée.',
    paused: 'La partie est en pause.',
    'too-large': 'C’est trop long.',
    'rate-limited': 'Doucement ! Réessayez dans un instant.',
    internal: 'Le serveur a rencontré une erreur.',
    'table-damaged': 'Cette table est endommagée et ne peut plus être ouverte.',
    'storage-failed': 'Le serveur n’arrive pas à enregistrer. Réessayez.',
  },
  {
    unreachable: 'The server is not responding. Check the Wi-Fi, then try again.',
    offline: 'The connection is lost: do it again once it is back.',
    'already-sent': 'The one before is still waiting for its answer.',
    invalid: 'That value is not accepted.',
    'bad-name': (limit) => `Enter a name of 1 to ${limit} characters.`,
    unauthorized: 'This device has no place at this table.',
    forbidden: 'Your role does not allow that.',
    'unknown-table': 'No table has this code.',
    'unknown-player': 'That player is no longer at the table.',
    'unknown-ticket': 'This link is incomplete, or belongs to another table.',
    'ticket-used': 'This QR code has been used: it only works once.',
    'ticket-expired': 'This QR code has expired.',
    'table-locked': 'The croupier has locked the table, but you can watch.',
    'no-clock': 'This game has no time limit.',
    'not-found': 'There is nothing at this address.',
    'unknown-bet': 'That bet is not on the tapis.',
    'bets-closed': 'Too late: bets are closed.',
    'not-enough-chips': (limit) => `Not enough chips: you have ${limit} left.`,
    'below-minimum': (limit) => `The minimum stake is ${limit}.`,
    'above-maximum': (limit) => `No more than ${limit} on one position.`,
    'above-ceiling': (limit) => `The ceiling is ${limit} per draw.`,
    'above-advance': (limit) => `No more than ${limit} can be taken back for now.`,
    'seat-held': 'This device already has a seat at this table.',
    'nothing-to-undo': 'There is nothing to take back.',
    'nothing-to-repeat': 'You have no bets to repeat yet.',
    'nothing-to-choose': 'That choice is already made.',
    'too-few-players': (limit) => `At least ${limit} players are needed to start.`,
    'table-full': `All ${MAX_PLAYERS} seats are taken, but you can watch.`,
    'gallery-full': (limit) => `The gallery is full: it has ${limit} places.`,
    'too-many-joins': 'Too many players have come and gone at this table: ask the croupier for a seat.',
    'too-many-bets': (limit) => `No more than ${limit} bets in one draw.`,
    'too-many-commands': 'Too many actions at once: wait for the next draw.',
    'log-full': 'This table has had too much use: open another.',
    'out-of-order': 'An earlier action is still waiting for its answer.',
    'server-full': 'This server is full. Try again later.',
    'wrong-key': 'This server needs its key to open a table.',
    'wrong-owner-key':
      'This link is cut short, or is another server’s. Start La Roulette again: it opens the right one.',
    'name-taken': 'Somebody at this table already has that name.',
    'wrong-phase': 'Not now: the table has moved on.',
    'wrong-wheel': 'The number is only typed in with a real wheel.',
    'game-over': 'The game is over.',
    paused: 'The game is paused.',
    'too-large': 'That is too long.',
    'rate-limited': 'Slow down! Try again in a moment.',
    internal: 'The server ran into an error.',
    'table-damaged': 'This table is damaged and can no longer be opened.',
    'storage-failed': 'The server cannot save right now. Try again.',
  },
);

export function explain(problem: Problem | undefined): string {
  if (!problem) return '';
  const { limit = 0, per } = problem as Refusal;
  const wording = words()[per === 'draw' ? 'above-ceiling' : problem.code];
  return typeof wording === 'function' ? wording(formatChips(limit)) : wording;
}

type Wordings<Say> = readonly [Say, Say];
type About = Wordings<(who: string, figure: string) => string>;

interface Remarks
  extends Record<'shared-win' | 'win-and-lead' | 'comeback' | 'big-win' | 'new-leader' | 'near-miss', About> {
  run: Wordings<(length: number, red: boolean) => string>;
}

// A remark tells what happened. It never mocks a loser, and never hints at what comes next.
export const remarks: Remarks = {
  'shared-win': [(who) => `Joli coup pour ${who} !`, (who) => `La banque régale ${who} !`],
  'win-and-lead': [
    (who, gain) => `${who} gagne ${gain} et prend la tête !`,
    (who, gain) => `${gain} pour ${who}, qui passe devant !`,
  ],
  comeback: [(who) => `Quelle remontée, ${who} !`, (who) => `${who} revient dans la course !`],
  'big-win': [(who, gain) => `Joli coup ! ${who} gagne ${gain}.`, (who, gain) => `${who} empoche ${gain}. Bravo !`],
  'new-leader': [(who) => `${who} prend la tête !`, (who) => `${who} mène la danse !`],
  'near-miss': [
    (who, number) => `À une case du ${number} : tout près, ${who} !`,
    (who, number) => `${who} jouait le ${number}, la case voisine !`,
  ],
  run: [
    (length, red) => `${length} ${red ? 'rouges' : 'noirs'} de suite !`,
    (length, red) => `Le ${red ? 'rouge' : 'noir'}, pour la ${length}e fois de suite !`,
  ],
};

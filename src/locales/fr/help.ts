export const help = {
  intro: 'Où poser son jeton ? Touchez une mise pour voir ses numéros.',
  /** By the position of each example. */
  where: {
    '1': 'dans la case',
    '4-5': 'sur la ligne entre deux numéros',
    '7-8-9': 'au bout d’une rangée',
    '10-11-13-14': 'au coin de quatre numéros',
    '16-17-18-19-20-21': 'au bout, entre deux rangées',
    C1: 'en C1, C2 ou C3',
    P12: 'en P12, M12 ou D12',
    'C2-C3': 'sur leur ligne',
    'P12-M12': 'sur leur ligne',
    impair: 'ou pair, en face',
    manque: '1 à 18 ; passe : 19 à 36',
    noir: 'ou rouge, en face',
  } as Record<string, string>,
  dozens: 'Les douzaines (Première, Milieu, Dernière) :',
  columns: 'Les colonnes, de douze numéros chacune :',
};

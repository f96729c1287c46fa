/** How guests reach the table: what the organiser is told on a laptop, and in the hosted edition. */
export const network = {
  crowd:
    'Pour plus de neuf téléphones, il faut le Wi-Fi d’une box ou d’un routeur : un partage de connexion n’accueille qu’une dizaine d’appareils. Si vos invités ont internet, l’édition hébergée les accueille sur tous les réseaux : le guide dit comment l’obtenir.',
  noPhone: 'Un téléphone n’arrive pas à entrer ?',
  causes: [
    ['Un autre Wi-Fi', 'Il doit être sur le même réseau que cet ordinateur.'],
    ['Un réseau d’invités', 'Il isole les appareils. Un partage de connexion dépanne jusqu’à neuf téléphones.'],
    ['Le pare-feu', 'Autorisez Node.js. Il faut souvent un administrateur : sinon, jouez sur ce seul écran.'],
    ['Les données mobiles', 'Coupez-les, ainsi que tout VPN.'],
  ],
  evenings: [
    ['Un téléphone suffit.', 'Montrez le QR code et jouez aussi. Une télé s’ajoute avec le code.'],
    ['Entre amis, à distance.', 'Envoyez le lien : chacun voit la roulette et entend le croupier.'],
    ['Toute une salle.', 'Un seul QR code, sur n’importe quel réseau.'],
  ],
  offline: 'Pas d’internet ? Installer l’application',
  invite: 'Invitez vos joueurs',
  onTv: (site: string) => `Sur une télé : ouvrez ${site}, tapez ce code, puis choisissez « Cet écran est la télé ».`,
  linksHint: 'Ces liens s’ouvrent de partout, et ne donnent pas le pupitre.',
  noToken: 'Ce navigateur n’a pas, ou n’a plus, la clé du croupier. Elle est dans celui qui a ouvert la table.',
  erases: (date: string) => `Cette table sera effacée le ${date}, sauf si vous y revenez d’ici là.`,
};

export const welcome = {
  open: 'La Roulette est ouverte.',
  alreadyOpen: 'La Roulette est déjà ouverte, dans une autre fenêtre.',
  private: 'Le premier lien donne la main sur toutes vos tables : gardez-le pour vous.',
  keyWithheld:
    'Le lien qui donne la main sur toutes vos tables ne s’affiche que dans un terminal : relancez-y cette commande. Sa clé est dans le dossier des parties, dans owner.key.',
  here: 'Sur cet ordinateur :',
  phones: 'Sur les téléphones :',
  others: 'Autres adresses :',
  noNetwork: 'Les téléphones ne peuvent pas joindre ce serveur : il n’est sur aucun réseau local.',
  data: 'Parties enregistrées :',
  stop: 'Gardez cette fenêtre ouverte. Ctrl+C arrête le serveur, sans rien perdre.',
};

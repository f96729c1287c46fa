export const evening = {
  titleAndLogo: 'Titre et logo',
  title: 'Titre de la soirée',
  show: 'Afficher',
  tooLong: (longest: number) => `Le titre est trop long : ${longest} caractères au plus.`,
  logo: 'Votre logo',
  pickLogo: 'Choisir un logo',
  changeLogo: 'Changer de logo',
  removeLogo: 'Retirer le logo',
  logoHint: 'Le logo reste dans ce navigateur : choisissez-le sur l’appareil qui projette ou qui imprime.',
  refused: {
    'too-heavy': (file: string, megabytes: number) => `« ${file} » est trop lourd : ${megabytes} Mo au plus.`,
    'not-a-picture': (file: string) =>
      `« ${file} » n’est pas une image que ce navigateur sait lire. Prenez un fichier PNG, JPEG ou SVG.`,
    blank: (file: string) => `« ${file} » est entièrement transparent : on n’en verrait rien.`,
    'not-kept': (file: string) => `Ce navigateur n’a pas pu garder « ${file} » : son stockage est plein ou désactivé.`,
  },
};

export const listen = {
  busy: (port: number, other: string) =>
    `Le port ${port} est déjà utilisé : fermez l’autre programme, ou choisissez un autre port, avec ${other}.`,
  cannotListen: (where: string, code: string) =>
    `Impossible d’écouter sur ${where} (${code}) : vérifiez --host et --port.`,
};

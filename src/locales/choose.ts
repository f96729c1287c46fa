/** The first of the `wanted` tags, such as `fr-CH` or `fr_FR.UTF-8`, that is `offered`. Failing that, English. */
export function chooseLanguage<Language extends string>(
  wanted: readonly string[],
  offered: readonly Language[],
): Language | 'en' {
  const names = wanted.map((tag) => /[a-z]+/.exec(tag.toLowerCase())?.[0]);
  return names.find((name): name is Language => offered.some((each) => each === name)) ?? 'en';
}

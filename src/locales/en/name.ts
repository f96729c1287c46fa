/** On the button that leads to this language, before its words are fetched. */
export const name: string = 'English';

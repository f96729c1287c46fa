/** One bet of each sort, under the letters that the rules sheet gives them. */
export const EXAMPLES: readonly { readonly letter: string; readonly bet: string }[] = [
  { letter: 'a', bet: '1' },
  { letter: 'b', bet: '4-5' },
  { letter: 'c', bet: '7-8-9' },
  { letter: 'd', bet: '10-11-13-14' },
  { letter: 'e', bet: '16-17-18-19-20-21' },
  { letter: 'f', bet: 'C1' },
  { letter: 'g', bet: 'P12' },
  { letter: 'h', bet: 'C2-C3' },
  { letter: 'h²', bet: 'P12-M12' },
  { letter: 'i', bet: 'impair' },
  { letter: 'j', bet: 'manque' },
  { letter: 'k', bet: 'noir' },
];

// Every length in this folder is in millimetres.

export const PAPERS = {
  a4: { name: 'A4', width: 210, height: 297 },
  letter: { name: 'Letter', width: 215.9, height: 279.4 },
} as const;

export type Paper = keyof typeof PAPERS;

/** What is drawn on. It fits both papers, so that tiles and chips from one go with those from the other. */
export const AREA = { width: 190, height: 255 } as const;

export const CHIP_DIAMETER = 22;

/** The rules that no class can scope. A margin of 0 also keeps the browser's header and footer off the paper. */
export function pageRules(paper: Paper): string {
  return `@page { size: ${PAPERS[paper].name} portrait; margin: 0 }
    @media print { :root { color-scheme: light } body { background: none } }`;
}

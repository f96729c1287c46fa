import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** The text of every string in a file. */
function frenchStrings(file) {
  const found = [];
  function visit(node) {
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) found.push(node.text);
    node.forEachChild(visit);
  }
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  return found;
}

test('French has no-break spaces, « » and curly apostrophes', () => {
  const files = readdirSync('src/locales/fr', { recursive: true }).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  const strings = files.flatMap((file) => frenchStrings(`src/locales/fr/${file}`));
  expect(strings.length).toBeGreaterThan(200);
  expect(strings.filter((text) => / [!?:;»]|« |\p{L}[!?;]|\p{L}'\p{L}|\.\.\./u.test(text))).toEqual([]);
});

import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** The text of every string in the French half of each catalogue. */
function frenchStrings(file) {
  const found = [];
  function visit(node, french) {
    if (french && (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node))) found.push(node.text);
    const isCatalogue = ts.isCallExpression(node) && node.expression.getText() === 'catalogue';
    node.forEachChild((child) => visit(child, french || (isCatalogue && child === node.arguments[0])));
  }
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true), false);
  return found;
}

test('French has no-break spaces, « » and curly apostrophes', () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  const strings = files.flatMap((file) => frenchStrings(`src/${file}`));
  expect(strings.length).toBeGreaterThan(200);
  expect(strings.filter((text) => / [!?:;»]|« |\p{L}[!?;]|\p{L}'\p{L}|\.\.\./u.test(text))).toEqual([]);
});

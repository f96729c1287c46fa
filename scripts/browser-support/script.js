import ts from 'typescript';

/** @typedef {{ path: string, line: number }} Use */

/** The build lowers all other syntax, but leaves a regular expression as it is, or in a string. */
const PATTERNS = [
  [/\(\?<[=!]/, 'javascript.regular_expressions.lookbehind_assertion'],
  [/\(\?(?:[ims]+-?|-[ims])[ims]*:/, 'javascript.regular_expressions.modifier'],
  [/\(\?<(\w+)>.*\(\?<\1>/, 'javascript.regular_expressions.named_capturing_group.duplicate_named_capturing_groups'],
];
const FLAGS = { d: 'hasIndices', s: 'dotAll', v: 'unicodeSets' };

/** @param {ts.SourceFile} file @param {(node: ts.Node) => string[]} featuresOf @returns {Use[]} */
function walk(file, featuresOf) {
  const found = [];
  const visit = (node) => {
    for (const path of featuresOf(node)) {
      found.push({ path, line: file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1 });
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

/** @param {ts.Node} node @returns {string[]} Its pattern and flags, if it makes a regular expression. */
function regExpOf(node) {
  if (ts.isRegularExpressionLiteral(node)) return /^(.*)\/(\w*)$/.exec(node.text).slice(1);
  const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
  if (!isCall || node.expression.getText() !== 'RegExp') return [];
  const [pattern, flags] = node.arguments ?? [];
  return [pattern?.getText(), flags && ts.isStringLiteralLike(flags) ? flags.text : ''];
}

/** @param {ts.Node} node @returns {string[]} */
function syntaxOf(node) {
  if (ts.isClassStaticBlockDeclaration(node)) return ['javascript.classes.static.initialization_blocks'];
  if (ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike))
    return ['javascript.operators.await.top_level'];
  const [pattern = '', flags = ''] = regExpOf(node);
  return [
    ...PATTERNS.filter(([sign]) => sign.test(pattern)).map(([, path]) => path),
    ...[...flags].filter((flag) => flag in FLAGS).map((flag) => `javascript.builtins.RegExp.${FLAGS[flag]}`),
  ];
}

/** The syntax of built code, by MDN's names. @param {string} code @returns {Use[]} */
export function syntaxFeatures(code) {
  return walk(ts.createSourceFile('built.js', code, ts.ScriptTarget.Latest, true), syntaxOf);
}

/** @param {ts.Type} type @param {ts.TypeChecker} checker @returns {string[]} Its name, and those that it inherits from. */
function lineage(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((each) => lineage(each, checker));
  const declared = type.symbol && checker.getDeclaredTypeOfSymbol(type.symbol);
  const bases = declared?.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [type.symbol?.name ?? '', ...bases.flatMap((base) => lineage(base, checker))];
}

/**
 * The browser's objects and methods that a file uses, by MDN's names. Types tell `list.at` from any other `at`.
 * @param {ts.Program} program @param {ts.SourceFile} file @returns {Use[]}
 */
export function apiFeatures(program, file) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile());

  /** @param {ts.Identifier} name @param {ts.Node | undefined} owner What it is read from. */
  function pathsOf(name, owner) {
    const type = owner && checker.getApparentType(checker.getTypeAtLocation(owner).getNonNullableType());
    const symbol = type ? type.getProperty(name.text) : checker.getSymbolAtLocation(name);
    const declaration = symbol?.declarations?.find(isBuiltIn);
    if (!declaration) return [];
    const member = name.text;
    const declaredIn = declaration.parent.name?.text ?? declaration.parent.parent?.name?.text;
    if (!type || !declaredIn)
      return [`api.${member}`, `api.${member}.${member}`, `api.Window.${member}`, `javascript.builtins.${member}`];
    const isStatic = type.getProperty('prototype') !== undefined;
    const owners = isStatic ? [owner.getText()] : [declaredIn, ...lineage(type, checker)];
    return [...new Set(owners.map((each) => each.replace(/^Readonly/, '')))].flatMap((each) => [
      `api.${each}.${member}${isStatic ? '_static' : ''}`,
      `javascript.builtins.${each}.${member}`,
      `javascript.builtins.${each.replace(/.*\d+Array$/, 'TypedArray')}.${member}`,
      ...(each === 'Window' ? [`api.${member}`] : []),
    ]);
  }

  return walk(file, (node) => {
    if (!ts.isIdentifier(node) || ts.findAncestor(node, ts.isTypeNode)) return [];
    const { parent } = node;
    if (ts.isPropertyAccessExpression(parent) && parent.name === node) return pathsOf(node, parent.expression);
    const isDestructured = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent);
    if (isDestructured && (parent.propertyName ?? parent.name) === node) return pathsOf(node, parent.parent);
    return pathsOf(node, undefined);
  });
}

// Finds every problem code in src/ with the type checker, so that no way of writing one hides it.

import * as path from 'node:path';
import ts from 'typescript';
import { ROOT } from './paths';

/** Returns every string that can reach a `code` parameter of src/core/text/problem.ts. */
export function problemCodes() {
  const files = ts.sys.readDirectory(path.join(ROOT, 'src'), ['.ts'], ['webview']);
  const program = ts.createProgram(files, {
    lib: ['lib.es2023.d.ts'],
    types: [],
    strict: true,
    noResolve: true,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const nodes = files.flatMap((file) => descendants(program.getSourceFile(file)));
  const calls = nodes.filter(ts.isCallExpression);

  /** Returns the values that a function's callers pass for this parameter, and its default. */
  function passedTo(parameter) {
    const { name, parameters } = parameter.parent;
    const given = calls
      .filter(({ expression }) => (expression.name ?? expression).text === name.text)
      .filter((call) => checker.getResolvedSignature(call)?.declaration === parameter.parent)
      .map((call) => call.arguments[parameters.indexOf(parameter)] ?? parameter.initializer);
    return given.flatMap(valuesOf);
  }

  function valuesOf(node) {
    const type = checker.getTypeAtLocation(node);
    const members = type.isUnion() ? type.types : [type];
    if (members.every((member) => member.isStringLiteral())) return members.map(({ value }) => value);
    const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (declaration && ts.isParameter(declaration)) return passedTo(declaration);
    // A code that is copied from another problem is found where that problem is made.
    if (declaration && ts.isObjectBindingPattern(declaration.parent)) {
      if (checker.getTypeAtLocation(declaration.parent).symbol?.name === 'Problem') return [];
    }
    // In `const [code, name] = test ? ['a', 'b'] : ['c', 'd']`, the type of `code` is only `string`.
    const pattern = declaration?.parent;
    if (pattern && ts.isArrayBindingPattern(pattern) && pattern.parent.initializer?.whenTrue) {
      const { whenTrue, whenFalse } = pattern.parent.initializer;
      const index = pattern.elements.indexOf(declaration);
      return [whenTrue, whenFalse].flatMap(({ elements }) => valuesOf(elements[index]));
    }
    throw new Error(`${node.getSourceFile().fileName}: give ${node.getText()} a type that lists its values.`);
  }

  const parameters = descendants(
    program.getSourceFile(files.find((file) => file.endsWith('/text/problem.ts'))),
  )
    .filter(ts.isParameter)
    .filter(({ name }) => name.text === 'code');
  return [...new Set(parameters.flatMap(passedTo))].sort();
}

function descendants(node, found = []) {
  found.push(node);
  ts.forEachChild(node, (child) => void descendants(child, found));
  return found;
}

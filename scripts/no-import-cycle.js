// A lint rule against circles of imports. The published ones pass over imports of types.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const knownImports = new Map();

function importsOf(file, text = fs.readFileSync(file, 'utf8')) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({
      target: path.resolve(path.dirname(file), fileName.replace(/\.js$/, '.ts')),
      position: pos,
    }));
}

/** The files through which `file` leads to `goal`, if it does. */
function wayTo(goal, file, seen) {
  if (file === goal) return [file];
  if (seen.has(file) || !fs.existsSync(file)) return undefined;
  seen.add(file);
  if (!knownImports.has(file)) knownImports.set(file, importsOf(file));
  for (const { target } of knownImports.get(file)) {
    const rest = wayTo(goal, target, seen);
    if (rest) return [file, ...rest];
  }
  return undefined;
}

export const noImportCycle = {
  create(context) {
    const { filename, sourceCode, cwd } = context;
    for (const { target, position } of importsOf(filename, sourceCode.text)) {
      const way = wayTo(filename, target, new Set());
      if (!way) continue;
      const files = way.map((file) => path.relative(cwd, file)).join(' > ');
      context.report({
        loc: sourceCode.getLocFromIndex(position),
        message: `This import closes a circle: ${files}.`,
      });
    }
    return {};
  },
};

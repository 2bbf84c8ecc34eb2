// Fails if files in src/ import each other in a circle. Imports of types count too, which knip leaves out.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import ts from 'typescript';

const OPTIONS = { moduleResolution: ts.ModuleResolutionKind.Bundler };

function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  return importedFiles
    .filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => ts.resolveModuleName(fileName, file, OPTIONS, ts.sys).resolvedModule)
    .filter((module) => module?.extension === '.ts')
    .map((module) => module.resolvedFileName);
}

const finished = new Set();

function visit(file, importers) {
  if (importers.includes(file)) {
    const circle = [...importers.slice(importers.indexOf(file)), file];
    console.error(`Import circle: ${circle.map((each) => relative('.', each)).join(' -> ')}`);
    process.exitCode = 1;
  } else if (!finished.has(file)) {
    for (const imported of importsOf(file)) visit(imported, [...importers, file]);
    finished.add(file);
  }
}

for (const file of ts.sys.readDirectory(resolve('src'), ['.ts'])) visit(file, []);

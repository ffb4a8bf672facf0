import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { onEachImport, PROJECT } from './imports.mjs';

/** @typedef {Map<string, Set<string>>} Graph what each file or folder imports of its siblings */

/**
 * The two files or folders, side by side in one folder, between which an import runs.
 * @param {string} from
 * @param {string} to
 * @returns {string[]}
 */
function siblingsOf(from, to) {
  const paths = [from.split('/'), to.split('/')];
  const depth = paths[0].findIndex((part, index) => part !== paths[1][index]);
  return paths.map((parts) => parts.slice(0, depth + 1).join('/'));
}

/**
 * @param {[from: string, to: string][]} imports
 * @returns {Graph}
 */
export function graphOf(imports) {
  const graph = new Map();
  for (const [from, to] of imports) {
    const [importer, imported] = siblingsOf(from, to);
    graph.set(importer, (graph.get(importer) ?? new Set()).add(imported));
  }
  return graph;
}

/**
 * The shortest cycle that an import closes, if any.
 * @param {Graph} graph
 * @param {string} from
 * @param {string} to
 * @returns {string[] | undefined}
 */
export function cycleThrough(graph, from, to) {
  const [importer, imported] = siblingsOf(from, to);
  const ways = new Map([[imported, [importer, imported]]]);
  for (const [reached, way] of ways) {
    for (const next of graph.get(reached) ?? []) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return ways.get(importer);
}

/** @returns {[from: string, to: string][]} */
function importsInProject() {
  const files = globSync('{src,functions,tools}/**/*.{ts,tsx,mjs,js,astro}', { cwd: PROJECT });
  return files
    .filter((file) => !file.endsWith('.test.ts'))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(join(PROJECT, file), 'utf8'))
        .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
        .map(({ fileName }) => [file, join(dirname(file), fileName)]),
    );
}

/** @type {Graph | undefined} */
let project;

/**
 * No file imports itself by way of others, and no folder does. Imports of types count too.
 * @type {import('eslint').Rule.RuleModule}
 */
export const importCycles = {
  create(context) {
    project ??= graphOf(importsInProject());
    return onEachImport(context, ({ from, to, node }) => {
      const cycle = cycleThrough(project, from, to);
      if (cycle) context.report({ node, message: `This import closes a cycle: ${cycle.join(' → ')}.` });
    });
  },
};

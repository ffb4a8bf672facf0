import { dirname, relative, resolve } from 'node:path';

export const PROJECT = resolve(import.meta.dirname, '../..');

/**
 * ESLint listeners that call `visit` for each import of one of the project's own files. Paths are from its root.
 * @param {import('eslint').Rule.RuleContext} context
 * @param {(found: { from: string, to: string, isTypeOnly: boolean, node: import('eslint').Rule.Node }) => void} visit
 * @returns {import('eslint').Rule.RuleListener}
 */
export function onEachImport({ filename }, visit) {
  function listener({ source, importKind, exportKind }) {
    if (!source?.value?.startsWith('.')) return;
    visit({
      from: relative(PROJECT, filename),
      to: relative(PROJECT, resolve(dirname(filename), source.value)),
      isTypeOnly: importKind === 'type' || exportKind === 'type',
      node: source,
    });
  }
  return {
    ImportDeclaration: listener,
    ImportExpression: listener,
    ExportNamedDeclaration: listener,
    ExportAllDeclaration: listener,
  };
}

import { onEachImport } from './imports.mjs';

/**
 * "domain" for src/domain/money.ts, "tools" for tools/lint/x.mjs.
 * @param {string} path
 * @returns {string}
 */
function layerOf(path) {
  const [top, below] = path.split('/');
  return top === 'src' ? below : top;
}

/**
 * A file may import from its own layer and those in `uses`, and only types from `typesFrom`.
 * @type {import('eslint').Rule.RuleModule}
 */
export const importDirections = {
  meta: { schema: [{ type: 'object' }] },
  create(context) {
    const [{ uses, typesFrom }] = context.options;
    return onEachImport(context, ({ from, to, isTypeOnly, node }) => {
      if ([layerOf(from), ...uses, ...(isTypeOnly ? typesFrom : [])].includes(layerOf(to))) return;
      const message = `Imports run one way (docs/architecture.md), and not from here to ${layerOf(to)}.`;
      context.report({ node, message });
    });
  },
};

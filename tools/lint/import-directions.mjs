import { dirname, relative, resolve, sep } from 'node:path';

/** "domain" for src/domain/bag.ts, "tools" for tools/lint/x.mjs. */
function layerOf(path) {
  const [top, below] = relative(resolve(import.meta.dirname, '../..'), path).split(sep);
  return top === 'src' ? below : top;
}

/** An ESLint rule: a file may import from its own layer and those in `uses`, and only types from `typesFrom`. */
export const importDirections = {
  meta: { schema: [{ type: 'object' }] },
  create(context) {
    const [{ uses, typesFrom }] = context.options;
    function check({ source, importKind, exportKind }) {
      if (!source?.value?.startsWith('.')) return;
      const layer = layerOf(resolve(dirname(context.filename), source.value));
      const isTypeOnly = importKind === 'type' || exportKind === 'type';
      if ([layerOf(context.filename), ...uses, ...(isTypeOnly ? typesFrom : [])].includes(layer)) return;
      context.report({
        node: source,
        message: `Imports run one way (docs/architecture.md), and not from here to ${layer}/.`,
      });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

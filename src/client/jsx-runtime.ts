// The JSX runtime for all of src/ (set up in tools/build/islands.ts). It wraps React's own, so that pages
// keep working when the browser translates them.
//
// A translating browser replaces text nodes with its own elements. React would go on updating the original
// nodes, so numbers would go stale, and removing a node would crash. Only text that is an element's sole
// child is safe. So this runtime joins adjacent strings, and wraps any text that has element siblings in an
// `<x-text>` element.
import type { ElementType, Key, ReactElement, ReactNode } from 'react';
import * as react from 'react/jsx-runtime';

export const { Fragment } = react;

type Props = { children?: ReactNode };

const isText = (child: unknown): child is string | number =>
  typeof child === 'string' || typeof child === 'number';
const isNothing = (child: unknown): boolean =>
  child === null || child === undefined || typeof child === 'boolean';

/**
 * Joins each run of adjacent strings into one `<x-text>` element. The rest of the run becomes null, so that
 * every child keeps its index, by which React matches children between renders.
 */
function wrapTexts(children: readonly ReactNode[]): ReactNode[] {
  return children.map((child, index) => {
    if (Array.isArray(child)) return wrapTexts(child);
    if (!isText(child)) return child;
    if (isText(children[index - 1])) return null;
    const end = children.findIndex((each, at) => at > index && !isText(each));
    const text = children.slice(index, end < 0 ? undefined : end).join('');
    return text && react.jsx('x-text' as ElementType, { children: text }, `text-${index}`);
  });
}

function translatable(type: ElementType, props: Props): Props {
  const { children } = props;
  if (type === Fragment) return { children: wrapTexts(Array.isArray(children) ? children : [children]) };
  if (typeof type !== 'string' || !Array.isArray(children)) return props;
  const isAllText = children.every((child) => isText(child) || isNothing(child));
  return { ...props, children: isAllText ? children.filter(isText).join('') : wrapTexts(children) };
}

export function jsx(type: ElementType, props: Props, key?: Key): ReactElement {
  const safe = translatable(type, props);
  return (Array.isArray(safe.children) ? react.jsxs : react.jsx)(type, safe, key);
}

export { jsx as jsxDEV, jsx as jsxs };

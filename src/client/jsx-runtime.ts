// What JSX in src/ compiles to (see tools/build/islands.ts).
//
// A browser that translates a page swaps its text nodes for elements of its own. React would go on updating the nodes
// that it made, so figures would go stale, and removing one would crash. It is safe only with text that is the sole
// child of an element. So this joins neighbouring texts, and gives text that stands beside elements one of its own.
import type { ElementType, Key, ReactElement, ReactNode } from 'react';
import * as react from 'react/jsx-runtime';

export const { Fragment } = react;

type Props = { children?: ReactNode };

const isText = (child: unknown): child is string | number =>
  typeof child === 'string' || typeof child === 'number';
const isNothing = (child: unknown): boolean =>
  child === null || child === undefined || typeof child === 'boolean';

/** Each child keeps its position, by which React knows it from one render to the next. */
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

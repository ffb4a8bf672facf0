import type { ReactNode } from 'react';
import { Fragment } from 'react/jsx-runtime';

// A tiny renderer that updates existing DOM to match some JSX, without loading React. It supports neither
// hooks nor elements that mix text with other children (client/jsx-runtime.ts wraps such text in an element
// of its own). React later hydrates the result as if it were the server's HTML.

/** Pass this as an element's children to make `paint` leave that element's content untouched. */
export const AS_IS = '\0';

type Props = Record<string, unknown> & { children?: ReactNode };
type Tag = { type: string; props: Props };

const NOT_ATTRIBUTES = /^(children|ref|on[A-Z]|suppress)/;

export function paint(element: Element, view: ReactNode): void {
  const [root] = tagsOf(view);
  if (root) update(element, root);
}

function tagsOf(node: ReactNode): Tag[] {
  if (Array.isArray(node)) return node.flatMap(tagsOf);
  if (!node || typeof node !== 'object' || !('type' in node)) return [];
  // The cast is safe because only function components, fragments and HTML tags are passed to `paint`.
  const { type, props } = node as { type: unknown; props: Props };
  if (type === Fragment) return tagsOf(props.children);
  return typeof type === 'function' ? tagsOf(type(props)) : [{ type: String(type), props }];
}

function update(element: Element, { type, props }: Tag): void {
  const { children } = props;
  if (typeof children !== 'string' && typeof children !== 'number') updateChildren(element, tagsOf(children));
  else if (children !== AS_IS && element.textContent !== String(children))
    element.textContent = String(children);

  for (const [prop, value] of Object.entries(props)) {
    if (NOT_ATTRIBUTES.test(prop)) continue;
    const name = prop === 'className' ? 'class' : prop;
    const text = attributeText(name, value);
    // Set the DOM property, because a field that the shopper has changed ignores changes to the attribute.
    if (name === 'checked' || (type === 'select' && name === 'value'))
      Object.assign(element, { [name]: value });
    else if (text === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

function attributeText(name: string, value: unknown): string | null {
  if (typeof value === 'boolean' && !name.startsWith('aria-')) return value ? '' : null;
  return value === undefined || value === null ? null : String(value);
}

/**
 * Makes `parent`'s children match `tags`. An existing child is reused if its tag name and class match. An
 * attribute that the new JSX does not mention is not removed, so elements with the same tag and class must
 * list the same attributes.
 */
function updateChildren(parent: Element, tags: Tag[]): void {
  const spare = [...parent.children];
  const children = tags.map((tag) => {
    const index = spare.findIndex(
      (each) => each.localName === tag.type && each.getAttribute('class') === (tag.props.className ?? null),
    );
    const namespace = tag.type === 'svg' ? 'http://www.w3.org/2000/svg' : parent.namespaceURI;
    const child = (index >= 0 && spare.splice(index, 1)[0]) || document.createElementNS(namespace, tag.type);
    update(child, tag);
    return child;
  });
  for (const unwanted of spare) unwanted.remove();
  for (const [index, child] of children.entries()) {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  }
}

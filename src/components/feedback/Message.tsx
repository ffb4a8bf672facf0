import type { ReactNode } from 'react';

interface Props {
  title: string;
  text?: ReactNode;
  /** The level of its heading, where it is not simply a part of the page. */
  as?: 'h1' | 'h2' | 'h3';
  /** What can be done about it. */
  children?: ReactNode;
}

/** What stands in place of a list or a page that has nothing to show. */
export function Message({ title, text, as: Heading = 'h2', children }: Props): ReactNode {
  return (
    <div className="message">
      <Heading className="title">{title}</Heading>
      {text && <p>{text}</p>}
      {children && <div className="row">{children}</div>}
    </div>
  );
}

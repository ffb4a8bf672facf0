import type { ReactNode } from 'react';

interface Props {
  title: string;
  text?: ReactNode;
  /** The title's heading level. The default, h2, suits a message that is one section of a page. */
  as?: 'h1' | 'h2' | 'h3';
  /** Buttons or links for what the user can do next. */
  children?: ReactNode;
}

/** An empty state or error, shown in place of a list or page that has nothing to show. */
export function Message({ title, text, as: Heading = 'h2', children }: Props): ReactNode {
  return (
    <div className="message">
      <Heading className="title">{title}</Heading>
      {text && <p>{text}</p>}
      {children && <div className="row">{children}</div>}
    </div>
  );
}

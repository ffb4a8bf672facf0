import type { ReactNode } from 'react';
import { Messages } from './Messages.tsx';
import { ReviewQueue } from './ReviewQueue.tsx';
import { UnsentMail } from './UnsentMail.tsx';

export default function InboxScreen(): ReactNode {
  return (
    <div className="stack stack--loose">
      <UnsentMail />
      <Messages />
      <ReviewQueue />
    </div>
  );
}

import type { ReactNode } from 'react';
import { useAdmin } from '../parts/admin-context.ts';
import { Messages } from './Messages.tsx';
import { ReviewQueue } from './ReviewQueue.tsx';
import { UnsentMail } from './UnsentMail.tsx';

export default function InboxScreen(): ReactNode {
  if (useAdmin().actor.role !== 'owner') return <Messages />;
  return (
    <div className="stack stack--loose">
      <UnsentMail />
      <Messages />
      <ReviewQueue />
    </div>
  );
}

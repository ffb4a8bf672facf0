import type { ReactNode } from 'react';
import type { TabProps } from '../parts/use-tab-data.ts';
import { Messages } from './Messages.tsx';
import { ReviewQueue } from './ReviewQueue.tsx';
import { UnsentMail } from './UnsentMail.tsx';

export default function InboxTab({ active }: TabProps): ReactNode {
  return (
    <div className="stack stack--loose">
      <UnsentMail active={active} />
      <Messages active={active} />
      <ReviewQueue active={active} />
    </div>
  );
}

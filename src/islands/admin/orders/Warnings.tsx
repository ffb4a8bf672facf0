import type { ReactNode } from 'react';
import { send } from '../../../client/api.ts';
import { Notice } from '../../../components/feedback/Notice.tsx';
import { dayOf, formatDay } from '../../../domain/dates.ts';
import { FLAG_MEANINGS, hasRefundUnderWay } from '../../../domain/orders/order.ts';
import { ActionForm } from '../parts/ActionForm.tsx';
import { useSettings } from '../parts/settings.ts';
import { orderApi, type OrderFormProps } from './order-form.ts';

export function Warnings({ order, param, done }: OrderFormProps): ReactNode {
  const { flags, dispute } = order;
  const { timeZone } = useSettings();
  const by = dispute?.dueBy ? ` by ${formatDay(dayOf(dispute.dueBy, timeZone))}` : '';
  return (
    <>
      <Notice tone="error">
        {dispute?.status === 'open' && `The cardholder disputes this payment. Answer in Stripe${by}.`}
      </Notice>
      <Notice tone="error">
        {dispute?.status === 'lost' && 'The dispute was lost, and the bank has taken the payment back.'}
      </Notice>
      <Notice>
        {hasRefundUnderWay(order) && 'A refund has not reached Stripe yet. It will be tried again.'}
      </Notice>
      <Notice tone="error">{flags.map((flag) => FLAG_MEANINGS[flag]).join(' ')}</Notice>
      {flags.some((flag) => flag !== 'no_address') && (
        <ActionForm
          action="Mark as Dealt With"
          quiet
          submit={async () => done(await send(orderApi.flags.$delete({ param })), 'Flag cleared')}
        />
      )}
    </>
  );
}

import { use, useRef, useState, type ReactNode } from 'react';
import { api, asApiError, send } from '../../client/api.ts';
import { toast } from '../../client/toast.ts';
import { Notice } from '../../components/feedback/Notice.tsx';
import { Refused } from '../../components/feedback/Refused.tsx';
import { Field } from '../../components/forms/Field.tsx';
import { addressLines } from '../../domain/orders/order-words.ts';
import { linkKeyOf, type Receipt } from '../../domain/orders/receipt.ts';
import { isPickUp } from '../../domain/pricing/delivery.ts';
import { isGiftCard } from '../../domain/pricing/gift-card-line.ts';
import { isSame } from '../../domain/same.ts';
import { AddressFields, CountryForms, readAddress } from '../address/AddressFields.tsx';
import { useForm } from '../use-form.ts';

interface Props {
  receipt: Receipt;
  onChange(receipt: Receipt): void;
}

/** The forms with which a shopper corrects their address or cancels, until staff begin to pack the order. */
export function BeforeShipping(props: Props): ReactNode {
  const { askedAddress, isChangeable } = props.receipt;
  return (
    <>
      <Notice>
        {askedAddress &&
          `The tax is different at ${addressLines(askedAddress).join(', ')}, so we will look at your change before we ship, and e-mail you.`}
      </Notice>
      {isChangeable && (
        <div>
          {!isPickUp(props.receipt) && <ChangeAddress {...props} />}
          <Cancel {...props} />
        </div>
      )}
    </>
  );
}

function ChangeAddress({ receipt, onChange }: Props): ReactNode {
  const { customer } = receipt;
  const [isOpen, setOpen] = useState(false);
  /**
   * The address whose ZIP code the server has asked the shopper to double-check. Submitting the same address again
   * confirms that it is right.
   */
  const queried = useRef<unknown>(null);
  const ownCountry = use(CountryForms).filter(({ country }) => country === customer?.address.country);

  const { field, errors, failure, sending, onSubmit } = useForm(async ({ id, value, form }) => {
    const address = readAddress(form);
    const json = { id, name: value('name'), address, addressConfirmed: isSame(address, queried.current) };
    const changed = await send(() =>
      api.orders[':key'].$patch({ param: { key: linkKeyOf(receipt) }, json }),
    ).catch((cause: unknown) => {
      const { body } = asApiError(cause);
      if (body.code === 'check_address' && body.fields) {
        queried.current = address;
        body.fields['address.postalCode'] += '. Correct it, or save again if it is right';
      }
      throw cause;
    });
    onChange(changed);
    setOpen(false);
    if (!changed.askedAddress) toast('Address changed', 'We will send your order there.');
  });

  return (
    <details
      className="disclosure"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>Change the address</summary>
      <form className="stack" onSubmit={onSubmit}>
        <Field
          {...field('name', 'Full name')}
          autoComplete="shipping name"
          required
          maxLength={100}
          defaultValue={customer?.name}
        />
        <CountryForms value={ownCountry}>
          <AddressFields known={customer?.address} errors={errors} />
        </CountryForms>
        <Refused>{failure?.userMessage}</Refused>
        <button className="button" aria-disabled={sending}>
          Save Address
        </button>
      </form>
    </details>
  );
}

function Cancel({ receipt, onChange }: Props): ReactNode {
  const { failure, sending, onSubmit } = useForm(async ({ id }) => {
    onChange(
      await send(() =>
        api.orders[':key'].$patch({ param: { key: linkKeyOf(receipt) }, json: { id, cancel: true } }),
      ),
    );
    toast('Order cancelled', 'We will confirm it by e-mail.');
  });
  return (
    <details className="disclosure">
      <summary>Cancel this order</summary>
      <form className="stack" onSubmit={onSubmit}>
        <p className="small muted">
          {receipt.lines.some(isGiftCard)
            ? 'Your gift card has been sent, and stays. We refund all the rest, in the way that you paid.'
            : 'We refund everything, in the way that you paid.'}{' '}
          This cannot be undone.
        </p>
        <Refused>{failure?.userMessage}</Refused>
        <button className="button button--outline" aria-disabled={sending}>
          Cancel and Refund
        </button>
      </form>
    </details>
  );
}

import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Notice } from '../../components/feedback/Notice.tsx';
import { amountDue } from '../../domain/pricing/amount-due.ts';
import { isGiftCardsOnly } from '../../domain/pricing/gift-card-line.ts';
import { isLightTheme, loadStripeForm, type StripeForm } from './stripe-elements.ts';
import { handleSheet, type WalletPage } from './wallet-sheet.ts';

interface Props extends Pick<WalletPage, 'shown' | 'quote' | 'hold'> {
  publishableKey: string;
  /** Shown below the buttons, if there are any. */
  children?: ReactNode;
}

/**
 * The buttons for Apple Pay, Google Pay and Link. Takes no room until the browser turns out to have one of
 * them.
 */
export function Wallets(props: Props): ReactNode {
  const { items, totals } = props.shown;
  // Whether a wallet asks for a shipping address is fixed when its button is created. An order of only gift cards
  // needs no address, so the `key` recreates the buttons when the order becomes, or stops being, gift cards only.
  return amountDue(totals) > 0 && <WalletButtons key={String(isGiftCardsOnly(items))} {...props} />;
}

function WalletButtons({ publishableKey, children, ...order }: Props): ReactNode {
  const slot = useRef<HTMLDivElement>(null);
  const [form, setForm] = useState<StripeForm | null>(null);
  const [isSheetOpen, setSheetOpen] = useState(false);
  const [failure, setFailure] = useState('');
  const amount = amountDue(order.shown.totals);

  const currentPage = useEffectEvent((): WalletPage => ({
    ...order,
    onFailure: setFailure,
    onOpen() {
      setFailure('');
      setSheetOpen(true);
      setModal(slot.current?.closest('dialog'), false);
    },
    onClose() {
      setSheetOpen(false);
      setModal(slot.current?.closest('dialog'), true);
    },
  }));

  useEffect(() => {
    let unmount: (() => void) | undefined;
    let wanted = true;
    loadStripeForm(publishableKey, amountDue(currentPage().shown.totals))
      .then((loaded) => {
        if (!wanted || !slot.current) return;
        const element = loaded.elements.create('expressCheckout', {
          emailRequired: true,
          shippingAddressRequired: !isGiftCardsOnly(currentPage().shown.items),
          paymentMethods: { amazonPay: 'never', klarna: 'never', paypal: 'never' },
          buttonHeight: 48,
          buttonTheme: isLightTheme()
            ? { applePay: 'black', googlePay: 'black' }
            : { applePay: 'white', googlePay: 'white' },
        });
        element.on('ready', ({ availablePaymentMethods }) => availablePaymentMethods && setForm(loaded));
        handleSheet(element, loaded, currentPage);
        element.mount(slot.current);
        unmount = () => element.destroy();
      })
      // If Stripe's script fails to load, show no wallet buttons. The card form reports that failure.
      .catch(() => undefined);
    return () => {
      wanted = false;
      unmount?.();
    };
  }, [publishableKey]);

  // While the wallet's payment sheet is open, its event handlers set the amount, as the shopper changes the
  // address and the shipping rate.
  useEffect(() => {
    if (!isSheetOpen) void form?.elements.update({ amount });
  }, [form, amount, isSheetOpen]);

  return (
    <div className={form ? 'wallets' : 'wallets wallets--none'}>
      <div ref={slot} />
      <Notice tone="error">{failure}</Notice>
      {children}
    </div>
  );
}

/**
 * Switches an open dialog between modal and non-modal. Stripe adds its overlays, such as 3-D Secure, to the
 * end of the page, where a modal dialog would cover them and make them inert. So a dialog with wallet buttons
 * is made non-modal while a wallet's payment sheet is open.
 */
function setModal(dialog: HTMLDialogElement | null | undefined, isModal: boolean): void {
  if (!dialog?.open) return;
  dialog.close();
  if (isModal) dialog.showModal();
  else dialog.show();
}

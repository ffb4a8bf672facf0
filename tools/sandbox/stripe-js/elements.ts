// What the stand-ins for Stripe's card form and wallet sheet have in common.

export interface Failure {
  error: { type: string; code?: string; message: string };
}

/** The options of `stripe.elements()`. A payment is confirmed only if its PaymentIntent agrees with them. */
export interface Setup {
  amount: number;
  currency: string;
  allowedPaymentMethodTypes?: string[];
}

export interface TestElement {
  mount(target: HTMLElement): void;
  on(event: string, listener: (event: object) => unknown): void;
  destroy(): void;
  /** What `elements.submit()` finds wrong, if anything. */
  validate(): Partial<Failure>;
  /** Called as the payment is confirmed. Returns the test card's number. */
  takeCard(): string;
}

export function elementFrom<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

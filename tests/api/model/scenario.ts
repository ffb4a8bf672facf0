import * as fc from 'fast-check';

/** Few enough units that shoppers must fight over them. */
export const OPENING_STOCK = { CAP: 3, PIN: 2 };

const product = fc.constantFrom('cap', 'pin');
const item = fc.record({ product, quantity: fc.constantFrom(1, 1, 2) });
const sometimes = fc.constantFrom(false, false, true);

export const visit = fc.record({
  items: fc.array(item, { minLength: 1, maxLength: 2 }),
  /** The details with which each tab presses Pay, all at once. Equal details stand for a double press. */
  tabs: fc.array(fc.constantFrom('at home', 'at home', 'by express', 'as a gift'), {
    minLength: 1,
    maxLength: 2,
  }),
  /** The first tab's payment waits at 3-D Secure, and is approved only after all else. */
  leavesChallengeOpen: sometimes,
  /** In a second tab, while the first one pays. */
  addsMeanwhile: fc.option(item, { freq: 2 }),
  outstaysHold: sometimes,
  isDeclinedFirst: sometimes,
  abandons: fc.constantFrom(false, false, false, true),
  webhook: fc.constantFrom('prompt', 'duplicate', 'late', 'lost'),
  seesSuccessPage: fc.boolean(),
});

const backOfficeTask = fc.oneof(
  fc.record({ task: fc.constant('recount'), product, by: fc.constantFrom(-2, -1, 1, 2) }),
  fc.record({ task: fc.constant('adjust'), product, by: fc.constantFrom(-2, -1, 1, 2) }),
  fc.record({ task: fc.constant('countHonestly'), product }),
  fc.record({ task: fc.constantFrom('housekeeping', 'redelivery') }),
);

/** A run of calls to storage and Stripe that go wrong. Long ones outlast the shop's own retries. */
export const trouble = fc.record({
  kind: fc.constantFrom('failed write', 'lost reply', 'outage', 'killed'),
  from: fc.noBias(fc.nat(250)),
  calls: fc.noBias(fc.integer({ min: 1, max: 40 })),
});

export const scenarios = fc.record({
  shoppers: fc.array(fc.array(visit, { minLength: 1, maxLength: 2 }), { minLength: 3, maxLength: 4 }),
  backOffice: fc.array(backOfficeTask, { minLength: 2, maxLength: 6 }),
  troubles: fc.array(trouble, { maxLength: 4 }),
});

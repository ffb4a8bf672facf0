/** The default storefront texts, used where the owner has not set their own under `words` in the settings. */
export const USUAL_WORDS = {
  emptyBag: 'Add something you like to get started.',
  searchHint: 'Search products...',
  nothingFound: 'Try another word, or browse all products.',
  contact: 'Sizing, an order, a collaboration.',
  /** Completes "We answer …". */
  replyTime: 'as soon as we can',
};

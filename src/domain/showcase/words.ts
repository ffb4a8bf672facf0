/** The shop's own words, for an owner who has written none. */
export const USUAL_WORDS = {
  emptyBag: 'Add something you like to get started.',
  searchHint: 'Search products...',
  nothingFound: 'Try another word, or browse all products.',
  contact: 'Sizing, an order, a collaboration.',
  /** Completes "We answer …". */
  replyTime: 'as soon as we can',
};

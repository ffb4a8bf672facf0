import { useCallback, useEffect, useRef, useState } from 'react';
import { api, read, send } from '../../client/api.ts';
import type { Review } from '../../domain/reviews/review.ts';

interface Reviews {
  reviews: Review[];
  /** The ids that this visitor has marked helpful since the page loaded. */
  marked: number[];
  added(review: Review): void;
  markHelpful(id: number): void;
}

export function useReviews(productId: number, built: Review[]): Reviews {
  const [listed, setListed] = useState(built);
  // The list may come from the CDN and be seconds old, so the visitor's own doings are laid over it.
  const [own, setOwn] = useState<Review[]>([]);
  const [marked, setMarked] = useState<number[]>([]);

  const marking = useRef(new Set<number>());

  const refresh = useCallback((): void => {
    read(() => api.products[':id'].reviews.$get({ param: { id: String(productId) } })).then(
      setListed,
      () => undefined,
    );
  }, [productId]);
  useEffect(refresh, [refresh]);

  function added(review: Review): void {
    setOwn((earlier) => [...earlier, review]);
    refresh();
  }

  function markHelpful(id: number): void {
    if (marking.current.has(id)) return;
    marking.current.add(id);
    send(() => api.reviews[':id'].helpful.$post({ param: { id: String(id) }, json: {} })).then(
      (review) => {
        setMarked((earlier) => [...earlier, id]);
        added(review);
      },
      (error: unknown) => {
        marking.current.delete(id);
        console.error('Failed to mark review as helpful', error);
      },
    );
  }

  const reviews = [...new Map([...listed, ...own].map((review) => [review.id, review])).values()].sort(
    (a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt) || b.id - a.id,
  );
  return { reviews, marked, added, markHelpful };
}

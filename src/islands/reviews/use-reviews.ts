import { useCallback, useEffect, useRef, useState } from 'react';
import { api, read, newIdempotencyKey, send } from '../../client/api.ts';
import type { Review } from '../../domain/reviews/review.ts';

interface Reviews {
  reviews: Review[];
  /** The ids of the reviews that this visitor has marked helpful since the page loaded. */
  marked: number[];
  showOwnReview(review: Review): void;
  markHelpful(id: number): void;
  showMore(): void;
  hasFailed: boolean;
}

export function useReviews(productId: number, built: Review[]): Reviews {
  const [pages, setPages] = useState([built]);
  const [hasFailed, setFailed] = useState(false);
  // Reviews that this visitor has just written or voted on. They override the loaded list, which may come
  // from the CDN and be seconds old.
  const [own, setOwn] = useState<Review[]>([]);
  const [marked, setMarked] = useState<number[]>([]);

  const marking = useRef(new Set<number>());

  const load = useCallback(
    async (page: number): Promise<void> => {
      const found = await read(() =>
        api.products[':id'].reviews.$get({ param: { id: String(productId) }, query: { page: String(page) } }),
      );
      setPages((earlier) => earlier.toSpliced(page - 1, 1, found));
    },
    [productId],
  );
  const refresh = useCallback(() => void load(1).catch(() => undefined), [load]);
  useEffect(refresh, [refresh]);

  function showMore(): void {
    setFailed(false);
    load(pages.length + 1).catch(() => setFailed(true));
  }

  function showOwnReview(review: Review): void {
    setOwn((earlier) => [...earlier, review]);
    refresh();
  }

  function markHelpful(id: number): void {
    if (marking.current.has(id)) return;
    marking.current.add(id);
    const json = { id: newIdempotencyKey() };
    send(() => api.reviews[':id'].helpful.$post({ param: { id: String(id) }, json })).then(
      (review) => {
        setMarked((earlier) => [...earlier, id]);
        showOwnReview(review);
      },
      (error: unknown) => {
        marking.current.delete(id);
        console.error('Failed to mark review as helpful', error);
      },
    );
  }

  const reviews = [...new Map([...pages.flat(), ...own].map((review) => [review.id, review])).values()].sort(
    (a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt) || b.id - a.id,
  );
  return { reviews, marked, showOwnReview, markHelpful, showMore, hasFailed };
}

/**
 * Rules that make the browser prefetch a linked page when a pointer rests on the link or a finger touches it.
 */
export const SPECULATION_RULES = JSON.stringify({
  prefetch: [
    {
      where: { and: [{ href_matches: '/*' }, { not: { href_matches: ['/api/*', '/discount/*'] } }] },
      eagerness: 'moderate',
    },
  ],
});

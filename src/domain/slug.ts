/**
 * Makes a URL slug: "Café Tee" becomes "cafe-tee". Non-Latin scripts keep their letters and marks, which tell
 * names apart.
 */
export function slugOf(name: string): string {
  const plain = name
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|['’]/gu, '')
    .normalize();
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? plain;
}

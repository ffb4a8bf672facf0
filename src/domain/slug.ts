/**
 * Makes a URL slug: "Café Tee" becomes "cafe-tee". Non-Latin scripts keep their letters and combining marks,
 * because different names could otherwise get the same slug.
 */
export function slugOf(name: string): string {
  const plain = name
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|['’]/gu, '')
    .normalize();
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? plain;
}

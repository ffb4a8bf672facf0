// A gift card's code: 16 characters, which is 80 bits, written in groups of four.

/** Crockford's base 32, which leaves out I, L and O because they can be mistaken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 16;

export function codeFromBytes(bytes: Uint8Array): string {
  return inGroups(
    Array.from(bytes.subarray(0, LENGTH), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join(''),
  );
}

/** The code as it was issued, whatever its letter case, spaces and dashes. Null if the text cannot be a code. */
export function readCode(typed: string): string | null {
  const bare = typed.toUpperCase().replace(/[\s-]/g, '').replaceAll('O', '0').replace(/[IL]/g, '1');
  return new RegExp(`^[${ALPHABET}]{${LENGTH}}$`).test(bare) ? inGroups(bare) : null;
}

function inGroups(characters: string): string {
  return characters.replace(/.{4}(?!$)/g, '$&-');
}

/** A fault in a file that its owner can put right. The message says where it is, and how. */
export class Unreadable extends Error {}

/** An error in an imported file that the user can fix. The message says where it is and how to fix it. */
export class Unreadable extends Error {}

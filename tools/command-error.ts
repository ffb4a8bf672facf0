/** An error that the command's user can fix. Only its message is printed, with no stack trace. */
export class CommandError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/**
 * The HTML attributes that make a button open or close a dialog without any script. They are spread from an
 * object because React does not know them yet.
 */
export function dialogCommand(id: string, command: 'show-modal' | 'close'): Record<string, string> {
  return { commandfor: id, command };
}

/** Attributes with which a button opens or closes a dialog without any script. React does not know them yet. */
export function dialogCommand(id: string, command: 'show-modal' | 'close'): Record<string, string> {
  return { commandfor: id, command };
}

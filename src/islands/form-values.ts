/** Reads a form's fields by name. Forms are uncontrolled, so that what is typed before React arrives stays. */
export function valuesOf(form: HTMLFormElement): (name: string) => string {
  const data = new FormData(form);
  return (name) => String(data.get(name) ?? '');
}

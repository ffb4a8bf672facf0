/**
 * Returns a function that reads the form's fields by name. Forms are uncontrolled, so that anything typed
 * before React loads is kept.
 */
export function valuesOf(form: HTMLFormElement): (name: string) => string {
  const data = new FormData(form);
  return (name) => String(data.get(name) ?? '');
}

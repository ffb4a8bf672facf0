import { button, expect } from './fixtures.ts';

/**
 * On the Move In screen: imports a products file in place of the samples, and waits until its pictures have been copied.
 * `file` is a path, or what Playwright's `setInputFiles` takes. It must have at least one picture.
 */
export async function importProducts(screen, file, { withCollections = false } = {}) {
  const part = screen.locator('.product-import');
  await part.getByLabel('Import Products').setInputFiles(file);
  await part.getByLabel('Replace the sample products').check();
  if (withCollections) {
    await part.getByText('Make collections from tags').click();
    await part.getByLabel('Every tag').check();
  }
  await button(part, /^Import \d+ Products?$/).click();
  await expect(part.getByText(/^Imported /)).toBeVisible({ timeout: 60_000 });
  await expect(part.getByText(/pictures? (into the shop|could not be copied)/).first()).toBeVisible({
    timeout: 60_000,
  });
}

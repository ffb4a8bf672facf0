import { breakRoute, button, expect, stall, test, toast } from './fixtures.ts';

test('a review is checked field by field, shown as text, and can be found helpful once', async ({ page }) => {
  await page.goto('/product/9');
  const reviews = page.locator('#reviews');
  await expect(reviews).toContainText('No reviews yet');
  await button(reviews, 'Write a Review').click();
  await button(reviews, 'Cancel').click();
  await expect(reviews.locator('form')).toHaveCount(0);

  await button(reviews, 'Write a Review').click();
  await button(reviews, 'Submit Review').click();
  await expect(reviews.locator('.field__error')).toHaveText([
    'Choose a rating from 1 to 5 stars.',
    'Title is required.',
    'Review must be at least 10 characters.',
    'Name is required.',
  ]);
  await reviews.getByLabel('4 stars').check();
  await reviews.getByLabel('Title').fill('<b>Bold</b> print');
  await reviews.getByRole('textbox', { name: 'Review' }).fill('Heavier than I expected.');
  await reviews.getByLabel('Name').fill('Ana');
  await breakRoute(page, '**/reviews', 'POST');
  await button(reviews, 'Submit Review').click();
  await expect(toast(page)).toHaveText('Error Failed to submit review. Please try again.');

  await page.unrouteAll();
  const release = await stall(page, '**/reviews');
  await button(reviews, 'Submit Review').click();
  await expect(button(reviews, 'Submitting...')).toBeDisabled();
  release();
  await expect(toast(page)).toHaveText('Review submitted! Thank you for your feedback.');
  await expect(reviews).toContainText(/4\.0 \(1 review\).*<b>Bold<\/b> print.*Ana · \w+ \d+, \d{4}/);
  await expect(reviews.locator('form')).toHaveCount(0);

  await button(reviews, 'Helpful (0)').click();
  await expect(button(reviews, 'Helpful (1)')).toBeVisible();
  await page.reload();
  await button(reviews, 'Helpful (1)').click();
  await expect(button(reviews, 'Helpful (1)')).toHaveAttribute('aria-pressed', 'true');
  await page.goto('/products');
  await expect(
    page.locator('.card[data-product="9"]').getByRole('img', { name: '4 out of 5 stars' }),
  ).toBeVisible();
});

test('the contact form needs every field, keeps them after a failure, and clears once sent', async ({
  page,
  shop,
}) => {
  await page.goto('/contact');
  const form = page.locator('#contact form');
  await expect(form.locator(':invalid')).toHaveCount(4);
  const fields = { Name: 'Ana', Email: 'ana@example.com', Subject: 'Hem length', Message: 'How long is it?' };
  for (const [label, text] of Object.entries(fields)) await form.getByLabel(label).fill(text);

  await breakRoute(page, '**/api/contact', 'POST');
  await button(form, 'Send Message').click();
  await expect(form).toContainText('Error sending message. Please email us directly at hello@example.com.');
  await page.unrouteAll();
  const release = await stall(page, '**/api/contact');
  await button(form, 'Send Message').click();
  await expect(button(form, 'Sending...')).toBeDisabled();
  release();
  await expect(form).toContainText("Message Sent! We'll get back to you within 24 hours.");
  await expect(form.getByLabel('Message')).toHaveValue('');
  await expect
    .poll(async () => (await shop.state()).mail.map(({ subject }) => subject))
    .toContain('Contact form: Hem length');
});

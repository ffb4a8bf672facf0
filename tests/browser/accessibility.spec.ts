import { GOOD_CARD } from '../support/customer.ts';
import { button, completePurchase, expect, fillBag, fillCheckout, SAMPLE, test } from './fixtures.ts';
import { expectUsable } from './usable.ts';

const PAGES = [
  '/',
  '/products',
  '/products/all',
  '/product/1',
  '/product/5',
  '/product/999',
  '/about',
  '/contact',
  '/return-policy',
  '/terms-of-service',
  '/privacy-policy',
  '/logo-demo',
  '/nowhere',
];

const PHONE = { width: 320, height: 900 };
const DESKTOP = { width: 1440, height: 900 };

test('every page is accessible and fits, on a phone and on a desktop', async ({ page }) => {
  for (const path of PAGES) {
    await page.setViewportSize(PHONE);
    await page.goto(path);
    await expectUsable(page);
    await page.setViewportSize(DESKTOP);
    await expectUsable(page);
  }
});

for (const { width, height } of [PHONE, DESKTOP]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height } });

    test('every panel, and the checkout, is accessible and fits', async ({ page }) => {
      await fillBag(page, { productId: SAMPLE.finalSale });
      await page.goto(`/product/${SAMPLE.tee}?review`);
      await button(page, 'Submit Review').click();
      await expect(page.locator('.field__error')).toHaveCount(4);
      await expectUsable(page);

      const panels = [
        [/^Shopping bag/, 'Subtotal'],
        [/^Search$/, 'results found'],
        [/^Size guide/, 'Chest'],
        [/^Zoom.*front/, 'Zoom'],
        [width < 768 ? /^Menu$/ : /^Shop$/, 'Bulk Orders'],
      ];
      for (const [opener, content] of panels) {
        await button(page, opener).click();
        if (content === 'results found') await page.keyboard.type('tee');
        await expect(page.locator('dialog[open], :popover-open')).toContainText(content);
        await expectUsable(page);
        await page.keyboard.press('Escape');
      }

      await page.goto('/checkout');
      await fillCheckout(page);
      await expectUsable(page);
      await completePurchase(page);
      await expectUsable(page);
    });
  });
}

test('a purchase can be made by keyboard alone', async ({ page }) => {
  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press('Tab');
    }
    throw new Error(`Tab never reached ${target}`);
  }
  const press = async (target) => (await tabTo(target), page.keyboard.press('Enter'));

  await page.goto('/');
  await press(page.locator('#featured').getByRole('link', { name: 'Everyday Tee' }));
  await tabTo(page.locator('.product').getByRole('radio', { name: 'S', exact: true }));
  await page.keyboard.press('ArrowRight');
  await press(button(page.locator('.product'), 'Add to Bag'));
  await press(button(page, 'Shopping bag'));
  await press(button(page, 'Checkout'));
  const typed = {
    Email: 'keys@example.com',
    'Full name': 'Kay',
    'Street address': '1 Elm St',
    City: 'Helena',
    State: 'Mont',
    'ZIP code': '59601',
    'Card number': GOOD_CARD,
  };
  for (const [label, text] of Object.entries(typed)) {
    await tabTo(page.getByRole('main').getByLabel(label));
    await page.keyboard.type(text);
  }
  await press(button(page, 'Complete Purchase'));
  await expect(page.getByRole('main')).toContainText(
    /Order confirmed.*Processing.*What's Next.*Black \/ M.*Helena, MT/s,
  );
  await expect(page.getByRole('link', { name: 'Track Order' })).toHaveAttribute('href', '/account');
});

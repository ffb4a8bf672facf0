import { expect } from './fixtures.ts';

const FAILURES = [
  [503, 'The shop is having trouble.', /having trouble|Failed to|Error sending/],
  [400, 'That will not do.', /That will not do/],
];

/** Presses once for each failure, which must be said in view. Then presses twice, and loses the first answer. */
export async function pressInAHurry(target, path) {
  const page = target.page();
  let answer;
  const handler = (route) => (route.request().method() === 'GET' ? route.fallback() : answer(route));
  await page.route(`**/api/${path}`, handler);
  for (const [status, message, shown] of FAILURES) {
    answer = (route) => route.fulfill({ status, json: { message } });
    await target.click();
    await expect(page.getByText(shown).last(), path).toBeInViewport();
  }

  const pressed = Promise.withResolvers();
  const bodies = [];
  answer = async (route) => {
    if (bodies.push(route.request().postData()) > 1) return route.fallback();
    await pressed.promise;
    await route.fetch();
    await route.abort();
  };
  const answered = page.waitForResponse(
    (response) => bodies.length > 1 && response.request().method() !== 'GET',
  );
  await target.evaluate((element) => [element.click(), element.click()]);
  pressed.resolve();
  expect((await answered).status(), path).toBeLessThan(300);
  expect(bodies, path).toEqual([bodies[0], bodies[0]]);
  // Not by unroute, which can strand a call that the page is making at that moment.
  answer = (route) => route.fallback();
}

export async function fill(scope, fields) {
  for (const [label, text] of Object.entries(fields))
    await scope.getByLabel(label, { exact: true }).fill(text);
}

import { expect, test } from 'vitest';
import { ROUTES, tour } from './tour.ts';

test("the benchmark's tour gets a good answer from every route", async () => {
  const answered = new Set();
  await tour(1, async (route, request, rig) => {
    const response = await rig.send(request);
    if (response.status < 400) answered.add(route);
    return response;
  });
  expect(answered).toEqual(new Set(ROUTES));
});

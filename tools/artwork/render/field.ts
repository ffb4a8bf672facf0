import type { Curve } from '../curve.ts';

/** A rectangle of whole pixels, in the garment's coordinates. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** One number for each pixel of a frame. */
export interface Field extends Frame {
  values: Float32Array;
}

export function frameAround(points: Curve, margin: number): Frame {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const left = Math.floor(Math.min(...xs) - margin);
  const top = Math.floor(Math.min(...ys) - margin);
  return {
    left,
    top,
    width: Math.ceil(Math.max(...xs) + margin) - left,
    height: Math.ceil(Math.max(...ys) + margin) - top,
  };
}

export function emptyField({ left, top, width, height }: Frame): Field {
  return { left, top, width, height, values: new Float32Array(width * height) };
}

export function eachPixel(frame: Frame, visit: (x: number, y: number, index: number) => void): void {
  const { left, top, width, height } = frame;
  for (let y = top, index = 0; y < top + height; y++) {
    for (let x = left; x < left + width; x++) visit(x, y, index++);
  }
}

export function fieldOf(frame: Frame, value: (x: number, y: number, index: number) => number): Field {
  const field = emptyField(frame);
  eachPixel(frame, (x, y, index) => {
    field.values[index] = value(x, y, index);
  });
  return field;
}

/** The value at a whole pixel, and 0 outside the field. */
export function at({ left, top, width, height, values }: Field, x: number, y: number): number {
  const column = x - left;
  const row = y - top;
  return column < 0 || row < 0 || column >= width || row >= height ? 0 : (values[row * width + column] ?? 0);
}

export function put({ left, top, width, height, values }: Field, x: number, y: number, value: number): void {
  const column = x - left;
  const row = y - top;
  if (column >= 0 && row >= 0 && column < width && row < height) values[row * width + column] = value;
}

/** The value between pixels. */
export function sample(field: Field, x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = x - column;
  const v = y - row;
  return (
    (at(field, column, row) * (1 - u) + at(field, column + 1, row) * u) * (1 - v) +
    (at(field, column, row + 1) * (1 - u) + at(field, column + 1, row + 1) * u) * v
  );
}

/** Three box blurs each way come close to a Gaussian, at a cost that does not grow with the radius. */
export function blur(field: Field, radius: number): Field {
  const { left, top, width, height } = field;
  const reach = Math.max(1, Math.round(radius));
  let source = field.values.slice();
  let target = new Float32Array(source.length);
  for (let pass = 0; pass < 6; pass++) {
    if (pass < 3) for (let row = 0; row < height; row++) smear(source, target, row * width, 1, width, reach);
    else for (let column = 0; column < width; column++) smear(source, target, column, width, height, reach);
    [source, target] = [target, source];
  }
  return { left, top, width, height, values: source };
}

function smear(
  source: Float32Array,
  target: Float32Array,
  start: number,
  stride: number,
  count: number,
  reach: number,
): void {
  const weight = 1 / (2 * reach + 1);
  let sum = 0;
  for (let step = -reach; step < count; step++) {
    if (step + reach < count) sum += source[start + (step + reach) * stride] ?? 0;
    if (step > reach) sum -= source[start + (step - reach - 1) * stride] ?? 0;
    if (step >= 0) target[start + step * stride] = sum * weight;
  }
}

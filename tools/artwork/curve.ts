/** Garments are drawn at about ten units to the centimetre, with x = 0 on their centre line. */
export type Point = readonly [x: number, y: number];
export type Curve = readonly Point[];

/** A place on a curve: `t` runs from 0 to 1, and (nx, ny) points to the right of travel. */
export interface Station {
  x: number;
  y: number;
  nx: number;
  ny: number;
  t: number;
}

interface Knot {
  x: number;
  y: number;
  isCorner: boolean;
}

const STEPS_PER_SPAN = 12;

/** A smooth line through points written as "0,10 40,20! 60,90", where "!" marks a corner. */
export function curve(points: string): Curve {
  return spline(parse(points), false);
}

export function loop(points: string): Curve {
  return spline(parse(points), true);
}

/** A closed shape from its right half, which starts and ends on the centre line. */
export function symmetric(half: string): Curve {
  const knots = parse(half);
  return spline([...knots, ...reflect(knots.slice(1, -1))], true);
}

/** A line from left to right, from its right half, which starts on the centre line. */
export function across(half: string): Curve {
  const knots = parse(half);
  return spline([...reflect(knots.slice(1)), ...knots], false);
}

export function mirror(line: Curve): Curve {
  return line.map(([x, y]) => [-x, y]);
}

/** A line and its reflection. */
export function pair(line: Curve): Curve[] {
  return [line, mirror(line)];
}

export function shift(line: Curve, dx: number, dy: number): Curve {
  return line.map(([x, y]) => [x + dx, y + dy]);
}

export function stations(line: Curve, spacing: number): Station[] {
  const spans = line.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = line[index] ?? [x, y];
    const size = Math.hypot(x - fromX, y - fromY);
    return size > 0 ? [{ fromX, fromY, ux: (x - fromX) / size, uy: (y - fromY) / size, size }] : [];
  });
  const total = spans.reduce((sum, { size }) => sum + size, 0);
  const count = Math.max(1, Math.round(total / spacing));
  const found: Station[] = [];
  let walked = 0;
  for (const { fromX, fromY, ux, uy, size } of spans) {
    while ((found.length / count) * total <= walked + size + 1e-6) {
      const t = found.length / count;
      const step = t * total - walked;
      found.push({ x: fromX + ux * step, y: fromY + uy * step, nx: -uy, ny: ux, t });
    }
    walked += size;
  }
  return found;
}

/** A parallel line, to the right of travel. That is inwards for a shape drawn clockwise. */
export function offset(line: Curve, distance: number): Curve {
  return stations(line, 5).map(({ x, y, nx, ny }) => [x + nx * distance, y + ny * distance]);
}

/** The shape between two lines that run the same way. */
export function between(first: Curve, second: Curve): Curve {
  return [...first, ...second.toReversed()];
}

export function ribbon(line: Curve, width: number): Curve {
  return between(offset(line, -width / 2), offset(line, width / 2));
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Curve {
  return Array.from({ length: 49 }, (_, step) => {
    const angle = (step / 24) * Math.PI;
    return [x + Math.cos(angle) * radiusX, y + Math.sin(angle) * radiusY];
  });
}

/** A rectangle around (x, y), with its corners eased. */
export function box(x: number, y: number, width: number, height: number, radius = 3): Curve {
  const arcs = oval(0, 0, radius);
  const corners: Curve = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ];
  const outline = corners.flatMap(([sideX, sideY], index) =>
    shift(
      arcs.slice(index * 12, index * 12 + 13),
      x + sideX * (width / 2 - radius),
      y + sideY * (height / 2 - radius),
    ),
  );
  return [...outline, ...outline.slice(0, 1)];
}

export function pathData(line: Curve): string {
  return `M${line.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

function parse(points: string): Knot[] {
  return points
    .trim()
    .split(/\s+/)
    .map((point) => {
      const [x = NaN, y = NaN] = point.split(',').map(parseFloat);
      if (Number.isNaN(x + y)) throw new Error(`"${point}" is not a point like 40,20`);
      return { x, y, isCorner: point.endsWith('!') };
    });
}

function reflect(knots: Knot[]): Knot[] {
  return knots.map((knot) => ({ ...knot, x: -knot.x })).reverse();
}

function spline(knots: Knot[], isClosed: boolean): Curve {
  const knotAt = (index: number): Knot | undefined =>
    isClosed ? knots.at(index % knots.length) : knots[index];

  return knots.flatMap((from, index): Curve => {
    const to = knotAt(index + 1);
    if (!to) return [];
    const reach = Math.hypot(to.x - from.x, to.y - from.y);
    const [outX, outY] = heading((!from.isCorner && knotAt(index - 1)) || from, to);
    const [inX, inY] = heading(from, (!to.isCorner && knotAt(index + 2)) || to);
    return Array.from({ length: STEPS_PER_SPAN + 1 }, (_, step) => {
      const t = step / STEPS_PER_SPAN;
      const eased = t * t * (3 - 2 * t);
      const leaving = reach * t * (1 - t) ** 2;
      const arriving = reach * t * t * (t - 1);
      return [
        from.x + (to.x - from.x) * eased + outX * leaving + inX * arriving,
        from.y + (to.y - from.y) * eased + outY * leaving + inY * arriving,
      ];
    });
  });
}

function heading(from: Knot, to: Knot): Point {
  const size = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return [(to.x - from.x) / size, (to.y - from.y) / size];
}

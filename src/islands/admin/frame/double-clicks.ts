import type { MouseEvent } from 'react';

/** Two presses this close in time and place are one double click, or one double tap. */
const WITHIN_MS = 500;
const WITHIN_PX = 8;

let last: { control: Element; at: number; x: number; y: number } | null = null;

/**
 * Drops the second click of a double click if it lands on another button than the first, as it does when the first click
 * removed a row and the next one slid under the pointer.
 */
export function ignoreStrayClick(event: MouseEvent): void {
  const control = event.target instanceof Element && event.target.closest('button');
  // A click from the keyboard has no position.
  if (!control || event.detail === 0) return;
  const { timeStamp: at, clientX: x, clientY: y } = event;
  const isSecond = last && at - last.at < WITHIN_MS && Math.hypot(x - last.x, y - last.y) < WITHIN_PX;
  const isRepeat = event.detail > 1 || (event.nativeEvent as PointerEvent).pointerType === 'touch';
  if (isSecond && isRepeat && last?.control !== control) {
    event.preventDefault();
    event.stopPropagation();
  } else last = { control, at, x, y };
}

import { html } from 'hono/html';
import { settings } from '../catalogue/settings.ts';
import { themeColors } from '../catalogue/theme.ts';

export function GET(): Response {
  const icon = html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
    <rect width="64" height="64" fill="${themeColors.ground}" />
    <text
      x="32"
      y="43"
      fill="${themeColors.text}"
      font-family="Arial,sans-serif"
      font-size="30"
      font-weight="800"
      text-anchor="middle"
    >
      ${settings.monogram}
    </text>
  </svg>`;
  return new Response(String(icon), { headers: { 'Content-Type': 'image/svg+xml' } });
}

import './announcement.css';
import type { ReactNode } from 'react';
import type { Announcement } from '../../domain/showcase/showcase.ts';

export function AnnouncementBar({ text, href }: Announcement): ReactNode {
  return text && <p className="announcement label">{href ? <a href={href}>{text}</a> : text}</p>;
}

import './admin.css';
import type { ReactNode } from 'react';
import type { Settings } from '../../domain/settings.schema.ts';
import { island } from '../Boundary.tsx';
import { Frame } from './frame/Frame.tsx';
import { Gate } from './staff/Gate.tsx';
import { useSession } from './staff/use-session.ts';

export const Admin = island(function Admin({ settings }: { settings: Settings }): ReactNode {
  const door = useSession();
  if (!door.session) return <Gate name={settings.name} door={door} />;
  return <Frame settings={settings} session={door.session} signOut={door.signOut} />;
});

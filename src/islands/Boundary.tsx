import { Component, type ComponentType, type ReactNode } from 'react';
import { Notice } from '../components/feedback/Notice.tsx';

/**
 * An error boundary. If its children throw, or need a script that a deploy has removed, it shows a reload
 * prompt in their place and the rest of the page keeps working.
 */
export class Boundary extends Component<{ advice?: string; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Notice tone="error">
        This part of the page did not load, perhaps because the shop has been updated. {this.props.advice}{' '}
        <button className="link" type="button" onClick={() => location.reload()}>
          Reload the page
        </button>
      </Notice>
    );
  }
}

/** Wraps a component in an error boundary. Use it for every component that an Astro page hydrates. */
export function island<Props extends object>(Content: ComponentType<Props>): (props: Props) => ReactNode {
  return function Island(props) {
    return (
      <Boundary>
        <Content {...props} />
      </Boundary>
    );
  };
}

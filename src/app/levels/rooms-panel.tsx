import type { JSX } from 'preact';
import { medalFor } from '../../records/medals';
import { starTotal } from '../../records/ranking';
import { MedalBadge } from '../medal-badge';
import { Stars } from '../stars';
import { Panel } from './panel';

interface RoomsProps {
  readonly rooms: readonly { readonly name: string; readonly stars: number; readonly isOpen: boolean }[];
  onPlay(room: number): void;
  onClose(): void;
}

export function RoomsPanel({ rooms, onPlay, onClose }: RoomsProps): JSX.Element {
  const total = starTotal(rooms.map(({ stars }) => stars));
  const medal = medalFor({ game: 'flappy-block', mode: 'escape' }, total);
  return (
    <Panel title="Escape: rooms" onClose={onClose}>
      <p>
        {total} of {rooms.length * 3} stars {medal && <MedalBadge medal={medal} />}
      </p>
      <div class="rooms">
        {rooms.map(({ name, stars, isOpen }, index) => (
          <button key={name} type="button" disabled={!isOpen} onClick={() => onPlay(index + 1)}>
            <span>
              {index + 1}. {name}
            </span>
            {isOpen ? <Stars bits={stars} /> : <span>locked</span>}
          </button>
        ))}
      </div>
      <p class="muted">The stars: finish, use no Magic time, fetch every bone. They needn't come from one run.</p>
    </Panel>
  );
}

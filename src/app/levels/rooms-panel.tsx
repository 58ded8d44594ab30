import type { JSX } from 'preact';
import { medalFor, nextMedal } from '../../records/medals';
import { starTotal } from '../../records/ranking';
import type { Mode } from '../../runs/mode';
import { Button } from '../../ui/button';
import { MedalBadge } from '../../ui/medal-badge';
import { Panel } from '../../ui/panel';
import { Stars } from '../../ui/stars';
import { gameRoute } from '../address';
import { firstUnfinished } from '../play/plans';
import type { Needs } from '../services';
import { useAnswer } from '../use-answer';
import './levels.css';

/** A room's title starts "Room 3 of 10: ", which is too long for a list. */
const ROOM_NUMBER = /^.*?: /;

interface RoomsProps extends Needs<'notices' | 'navigation' | 'store'> {
  readonly mode: Mode;
}

export function RoomsPanel({ mode, store, notices, navigation }: RoomsProps): JSX.Element {
  const [kind] = mode.ruleset.levelKinds;
  const rooms = kind.list ?? [];
  const names = mode.info.stars ?? [];
  const stored = useAnswer(notices, () => notices.fromStorage(store.stars(mode), null), [mode]);
  const stars = stored ?? new Map();
  // Where progress can't be kept, no room is locked.
  const lastOpen = stored === null ? rooms.length : rooms.indexOf(firstUnfinished(rooms, stars));
  const total = starTotal(stars.values());
  const [medal, goal] = [medalFor(mode, total), nextMedal(mode, total)];
  return (
    <Panel title={`${mode.info.title}: rooms`} onClose={() => navigation.closePanel()}>
      <p>
        {`${total} of ${rooms.length * names.length} stars `}
        {medal && <MedalBadge medal={medal} />}
        {goal && <span class="muted">{` For ${goal.medal}: ${goal.goal}`}</span>}
      </p>
      <div class="rooms">
        {rooms.map((room, place) => {
          const isOpen = place <= lastOpen || stars.has(room.id);
          return (
            <Button
              key={room.id}
              label={`${place + 1}. ${kind.title(room).replace(ROOM_NUMBER, '')}`}
              isDisabled={!isOpen}
              onPress={() => navigation.go(gameRoute(mode, room))}
            >
              {isOpen ? <Stars bits={stars.get(room.id) ?? 0} names={names} /> : <span>locked</span>}
            </Button>
          );
        })}
      </div>
      <p class="muted">{`The stars: ${names.join(', ')}. They needn't come from one run.`}</p>
    </Panel>
  );
}

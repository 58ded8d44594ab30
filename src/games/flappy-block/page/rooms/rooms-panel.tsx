import type { JSX } from 'preact';
import { freshSeedRoute, gameRoute } from '../../../../page/address';
import type { Needs } from '../../../../page/services';
import { useStored } from '../../../../page/use-stored';
import { chaptersOf, starsIn } from '../../../../records/chapter-stars';
import { medalFor, nextMedal } from '../../../../records/medals';
import type { Level } from '../../../../runs/setup/level';
import type { Mode } from '../../../../runs/setup/mode';
import { Button } from '../../../../ui/button';
import { MedalBadge } from '../../../../ui/medal-badge';
import { Panel } from '../../../../ui/panel';
import { Stars } from '../../../../ui/stars';
import { openRooms, roomsOf } from './open-rooms';
import './rooms.css';

/** A room's title starts "Room 3 of 20: ", which is too long for a list. */
const ROOM_NUMBER = /^.*?: /;

interface RoomsProps extends Needs<'notices' | 'navigation' | 'store'> {
  readonly mode: Mode;
}

export function RoomsPanel({ mode, store, notices, navigation }: RoomsProps): JSX.Element {
  const [kind] = mode.ruleset.levelKinds;
  const rooms = roomsOf(mode);
  const names = mode.info.stars ?? [];
  const read = async () => {
    const stars = await store.stars(mode);
    return { stars, open: await openRooms(store, mode, stars) };
  };
  // Where progress can't be kept, no room is locked.
  const unkept = { stars: new Map(), open: [...rooms] };
  const stored = useStored({ store, notices }, () => notices.fromStorage(read(), unkept), [mode]);
  const chapters = stored ? chaptersOf(kind) : [];
  const { stars, open } = stored ?? unkept;
  const roomButton = (room: Level): JSX.Element => {
    const index = rooms.indexOf(room);
    const isOpen = open.includes(room);
    return (
      <Button
        key={room.id}
        label={`${index + 1}. ${kind.title(room).replace(ROOM_NUMBER, '')}`}
        isDisabled={!isOpen}
        onPress={() => navigation.go(gameRoute(mode, room))}
      >
        {isOpen ? <Stars bits={stars.get(room.id) ?? 0} names={names} /> : <span>locked</span>}
      </Button>
    );
  };
  return (
    <Panel title={`${mode.info.title}: rooms`} onClose={() => navigation.closePanel()}>
      <div class="rooms">
        <Button label="Endless" onPress={() => navigation.go(freshSeedRoute(mode))}>
          <span class="muted">How far can you get?</span>
        </Button>
      </div>
      {chapters.map((chapter) => (
        <section key={chapter.name} class="chapter">
          <h2>{chapter.title}</h2>
          <ChapterMedal mode={mode} {...starsIn(mode.info, chapter, stars)} />
          <div class="rooms">{chapter.levels.map(roomButton)}</div>
        </section>
      ))}
      <p class="muted">{`The stars: ${names.join(', ')}. They needn't come from one run.`}</p>
      <p class="muted">Finish a room to open the next. If you are stuck, three losses open it too, with no star.</p>
    </Panel>
  );
}

function ChapterMedal({ mode, earned, most }: { mode: Mode; earned: number; most: number }): JSX.Element {
  const [medal, goal] = [medalFor(mode, earned), nextMedal(mode, earned)];
  return (
    <p>
      {`${earned} of ${most} stars `}
      {medal && <MedalBadge medal={medal} />}
      {goal && <span class="muted">{` · For ${goal.medal}: ${goal.goal}`}</span>}
    </p>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { joined } from '../../page/play/wording';
import type { Needs } from '../../page/services';
import { ownRunsOn } from '../../page/sharing/own-runs';
import { useAnswer } from '../../page/use-answer';
import { useStored } from '../../page/use-stored';
import { challengeId, type StoredChallenge } from '../../records/challenge/collection';
import { MOST_PLAYERS } from '../../records/challenge/leaderboard';
import { describeRank, describeRun, titleOfLevel } from '../../records/challenge/wording';
import { scoredRunOf, triesOf } from '../../records/daily/progress';
import { PAGE_SIZE } from '../../records/ranking';
import { dayOf } from '../../runs/setup/daily';
import { Button, Buttons } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { ConfirmButton } from '../../ui/popup';
import { describeFriends, friendsIn } from './friends';
import { raceStored } from './race-stored';

type ChallengesProps = Needs<'catalog' | 'store' | 'settings' | 'notices' | 'navigation' | 'sharing'>;

/** Friends' runs, a level to a row, with the one opened last at the top. */
export function ChallengesPanel(props: ChallengesProps): JSX.Element {
  const { store, notices, navigation } = props;
  const [shown, setShown] = useState(PAGE_SIZE);
  const challenges = useStored(props, () => notices.fromStorage(store.items.all('challenges'), []), []);
  const latestFirst = [...(challenges ?? [])].sort((a, b) => b.date - a.date);
  return (
    <Panel title="Challenges" onClose={() => navigation.closePanel()}>
      {challenges?.length === 0 && (
        <p>No challenges yet. Finish a run and press Share. When a friend sends a link back, it is kept here.</p>
      )}
      <ul class="listing">
        {latestFirst.slice(0, shown).map((challenge) => (
          <ChallengeRow key={challengeId(challenge)} {...props} challenge={challenge} />
        ))}
      </ul>
      <Buttons choices={[latestFirst.length > shown && { label: 'Show more', onPress: () => setShown(shown * 2) }]} />
    </Panel>
  );
}

function ChallengeRow({ challenge, ...props }: ChallengesProps & { readonly challenge: StoredChallenge }): JSX.Element {
  const { catalog, store, settings, notices, navigation, sharing } = props;
  const info = catalog.modeInfo(challenge);
  const friends = friendsIn(challenge, settings.current.value.playerId);
  const levelTitle = async (): Promise<string> => titleOfLevel(catalog, await catalog.loadSetup(challenge), Date.now());
  const title = useAnswer(notices, levelTitle, []) ?? catalog.titleOf(challenge);
  const runs = useStored(props, () => notices.fromStorage(ownRunsOn(store, challenge), []), []);
  const best = triesOf(info, runs ?? [])?.best;
  const own = best && scoredRunOf(best);
  const standing = own && `You: ${describeRun(info, own)}, ${describeRank(info, own, friends).toLowerCase()}`;
  return (
    <li>
      <div>
        <p>{title}</p>
        <p class="muted">{describeFriends(info, friends, MOST_PLAYERS)}</p>
        <p class="muted">{joined(dayOf(challenge.date), runs && (standing ?? 'Not played yet'))}</p>
      </div>
      <div class="row">
        <Button
          label="Race"
          name={`Race ${title}`}
          onPress={() => notices.guard(() => raceStored(catalog, navigation, challenge))}
        />
        {own && <Button label="Share" name={`Share ${title}`} onPress={() => sharing.shareBest(challenge)} />}
        <ConfirmButton
          label="Remove"
          name={`Remove ${title}`}
          question="Remove your friends' runs on this level? Your own stay, and a link brings theirs back."
          yes="Yes, remove"
          no="No, keep them"
          onConfirm={() => notices.guard(() => store.items.remove({ challenges: [challenge] }))}
        />
      </div>
    </li>
  );
}

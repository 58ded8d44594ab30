import type { EntityId } from 'bitecs';
import type { JSX } from 'preact';
import { NOBODY } from '../../components/world/world';
import { counted } from '../../core/format';
import { nameOf } from '../../runs/inspection/readable';
import { nodesIn, queuesIn, type WorldState } from '../../runs/inspection/world-state';
import { Button } from '../../ui/button';
import type { Inspector } from './inspector';

export function QueueView({ inspector }: { readonly inspector: Inspector }): JSX.Element {
  const queues = queuesIn(inspector.panelMoment.value.state);
  return (
    <div class="queues">
      {queues.length === 0 && <p class="muted">Nothing has a RowQueue at this moment.</p>}
      {queues.map((queue) => (
        <Queue key={queue} inspector={inspector} queue={queue} />
      ))}
    </div>
  );
}

/** From head to tail. A node that was unlinked in this tick is still shown where it was. */
function Queue({ inspector, queue }: { readonly inspector: Inspector; readonly queue: EntityId }): JSX.Element {
  const { state, before } = inspector.panelMoment.value;
  const { head, tail, length } = state.get(queue)?.RowQueue ?? {};
  const [nodes, earlier] = [nodesIn(state, queue), nodesIn(before, queue)];
  const watchLength = (): void => inspector.goToNextChange({ entity: queue, component: 'RowQueue', field: 'length' });
  return (
    <>
      <div class="row heading">
        <p>{`#${queue} holds ${counted(Number(length), 'node')}`}</p>
        <Button label="Run until it changes" onPress={watchLength} />
      </div>
      <ol class="nodes" aria-label="The nodes, from head to tail" translate={false}>
        {[...new Set([...earlier, ...nodes])].map((node) => {
          const news = nodes.includes(node) ? !earlier.includes(node) && 'linked' : 'unlinked';
          const ends = [node === head && 'head', node === tail && 'tail'].filter(Boolean).join(', ');
          return (
            <li key={node} class={news || ''}>
              {ends && <b>{ends}</b>}
              <Button label={nameOf(node, state, before)} onPress={() => inspector.choose(node)}>
                {news && <small> just {news}</small>}
                {news !== 'unlinked' && <small> {describeNext(state, node)}</small>}
              </Button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function describeNext(state: WorldState, node: EntityId): string {
  const next = state.get(node)?.RowNode?.next;
  if (next === undefined) return 'no RowNode';
  return next === NOBODY ? 'next: nobody' : `next: #${next}`;
}

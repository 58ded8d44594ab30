import type { EntityId } from 'bitecs';
import type { JSX, TargetedPointerEvent } from 'preact';
import { CELL, clamp, type Size } from '../../core/units';
import { nodesIn, queuesIn, type WorldState } from '../../runs/inspection/world-state';
import { slideOf } from '../../scenes/draw/draw-world';
import type { Inspector } from './inspector';

const LEAST_TARGET_PIXELS = 28;

/** In percent of the board's width and height. */
interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Outlines and arrows over the board. The lists beside it say the same, for a keyboard or a screen reader. */
export function BoardMarks(props: { readonly inspector: Inspector; readonly columnsShown: number }): JSX.Element {
  const { inspector, columnsShown: columns } = props;
  const { state, reports } = inspector.moment.value;
  const { world } = inspector.inspection.run;
  const { rows } = world.config.board;
  const boxes = boxesOf(state, slideOf({ world, blend: 1 }), { columns, rows });
  const [chosen, lit] = [inspector.entity.value, inspector.component.value];
  const queues = inspector.tab.value === 'queue' ? queuesIn(state) : [];
  const touched = reports.flatMap(({ contacts }) => contacts).filter(({ entity }) => boxes.has(entity));
  const choose = ({ currentTarget, clientX, clientY }: TargetedPointerEvent<SVGSVGElement>): void => {
    const board = currentTarget.getBoundingClientRect();
    const entity = entityAt(boxes, clientX - board.x, clientY - board.y, board);
    if (entity !== undefined) inspector.choose(entity);
  };
  return (
    <svg class="board-marks" aria-hidden="true" onPointerDown={choose}>
      <marker id="arrow" viewBox="0 0 4 4" refX="2" refY="2" markerWidth="4" markerHeight="4" orient="auto">
        <path d="M0 0L4 2L0 4z" />
      </marker>
      {[...boxes].map(([entity, { x, y, width, height }]) => (
        <rect
          key={entity}
          class={`${entity === chosen ? 'chosen' : ''} ${lit && state.get(entity)?.[lit] ? 'lit' : ''}`}
          {...percents({ x, y, width, height })}
        />
      ))}
      {queues.map((queue) => (
        <Links key={queue} nodes={nodesIn(state, queue)} boxes={boxes} />
      ))}
      {touched.map(({ entity, column, row }) => {
        const { x, y } = boxes.get(entity) as Box;
        const centre = { cx: x + (100 * (column + 0.5)) / columns, cy: y + (100 * (row + 0.5)) / rows };
        return <circle key={entity} class="contact" {...percents(centre)} r="22" />;
      })}
    </svg>
  );
}

/** A dot at the left of each node, or at the board's edge while it is beyond that, and an arrow to the next. */
function Links({ nodes, boxes }: { readonly nodes: EntityId[]; readonly boxes: Map<EntityId, Box> }): JSX.Element {
  const dots = nodes.map((node) => {
    const { x = 0, y = 0, height = 0 } = boxes.get(node) ?? {};
    return { x: clamp(x - 1, 0, 99), y: clamp(y + height / 2, 2, 98), isBeyond: y + height <= 0 };
  });
  return (
    <>
      {dots.map(({ x, y, isBeyond }, index) => {
        const next = dots.at(index + 1);
        const ends = [index === 0 && 'head', !next && 'tail'].filter(Boolean).join(', ');
        const lineTo = (share: number): object | undefined =>
          next && percents({ x1: x, y1: y, x2: x + (next.x - x) * share, y2: y + (next.y - y) * share });
        return (
          <g key={nodes[index]}>
            {next && <line {...lineTo(1)} />}
            {next && <line {...lineTo(0.5)} marker-end="url(#arrow)" />}
            <circle {...percents({ cx: x, cy: y })} r="3" />
            {(ends || !isBeyond) && (
              <text
                {...percents({ x, y })}
                class={x === 0 ? 'inward' : ''}
                dx={x === 0 ? 9 : -9}
              >{`${ends} #${nodes[index]}`}</text>
            )}
          </g>
        );
      })}
    </>
  );
}

/** The smallest entity at a point, in pixels. One that is smaller than a fingertip counts as that large. */
function entityAt(boxes: Map<EntityId, Box>, x: number, y: number, board: DOMRect): EntityId | undefined {
  const reaches = (at: number, start: number, length: number, whole: number): boolean =>
    Math.abs(at - ((start + length / 2) * whole) / 100) <= Math.max((length * whole) / 100, LEAST_TARGET_PIXELS) / 2;
  const hits = [...boxes].filter(
    ([, box]) => reaches(x, box.x, box.width, board.width) && reaches(y, box.y, box.height, board.height),
  );
  const awayFrom = (box: Box): number => Math.abs((100 * y) / board.height - box.y - box.height / 2);
  return hits.sort(([, a], [, b]) => a.width * a.height - b.width * b.height || awayFrom(a) - awayFrom(b))[0]?.[0];
}

/** Where each entity is drawn. */
function boxesOf(state: WorldState, slide: number, { columns, rows }: Size): Map<EntityId, Box> {
  const heads = queuesIn(state).map((queue) => state.get(queue)?.RowQueue.head);
  const boxes = [...state].flatMap(([entity, { Position, Glyphs, RowNode }]): [EntityId, Box][] => {
    if (!Position || !Glyphs) return [];
    const slid = RowNode && !heads.includes(entity) ? slide : 0;
    const [x, width] = [Number(Position.x) / CELL, Math.max(0, Number(Glyphs.width))].map((at) => (100 * at) / columns);
    const [y, height] = [Number(Position.y) / CELL + slid, Math.max(0, Number(Glyphs.height))].map(
      (at) => (100 * at) / rows,
    );
    return [[entity, { x, y, width, height }]];
  });
  return new Map(boxes);
}

function percents(attributes: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, `${value}%`]));
}

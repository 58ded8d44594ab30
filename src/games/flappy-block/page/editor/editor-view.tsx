import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../../../../ui/button';
import { KeyNames, Keys } from '../../../../ui/keys';
import { Options } from '../../../../ui/options';
import { ActionMenu } from '../../../../ui/popup';
import { describeLength } from '../../editor/geometry';
import { describeSelection } from '../../editor/parts';
import type { Fit } from '../../editor/sketch';
import type { Actions } from './actions';
import type { Board } from './board';
import type { Editor } from './editor';
import { isKeyboard, withoutToolKeys } from './keys';
import { NameField } from './name-field';
import { Overview } from './overview';
import { type Check, describeCheck, reportIn } from './pilot-check';
import { BoardPointer } from './pointer';
import { editingTools, historyTools, partTools, stepTools, type Tool, wallTools } from './tools';

interface EditorViewProps {
  readonly editor: Editor;
  readonly board: Board;
  readonly check: ReadonlySignal<Check>;
  /** How the last try went. */
  readonly outcome: ReadonlySignal<string>;
  readonly actions: Actions;
  readonly storageTrouble: ReadonlySignal<string | null>;
}

/** The tools under the board, and a clear sheet over the board that hears pointers. */
export function EditorView(props: EditorViewProps): JSX.Element {
  const keysFor = useContext(KeyNames);
  const tools = [...editingTools(props.editor), ...props.actions.keys];
  return (
    <KeyNames.Provider value={useMemo(() => withoutToolKeys(keysFor, tools), [keysFor])}>
      <Workbench {...props} />
    </KeyNames.Provider>
  );
}

function Workbench(props: EditorViewProps): JSX.Element {
  const { editor, board, check, outcome, actions, storageTrouble } = props;
  const hasKeys = isKeyboard(useContext(KeyNames));
  const tools = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => board.fitAbove(tools.current), [board]);
  const group = (name: string, list: readonly Tool[]): JSX.Element => (
    <div class={`row ${name}`}>
      {list.map((tool, index) => (
        <ToolButton key={index} tool={tool} hasKeys={hasKeys} />
      ))}
    </div>
  );
  return (
    <div class="editor">
      <h1 class="unseen">Course editor</h1>
      <BoardSheet editor={editor} board={board} />
      <div class="tools" ref={tools}>
        {storageTrouble.value && <p class="danger">{storageTrouble.value}</p>}
        <Overview editor={editor} board={board} blockedAt={reportIn(check.value)?.blockedAt ?? null} />
        <div class="summary">
          <p role="status">{describeSelection(editor.state.value)}</p>
          <CourseStatus {...{ editor, board, check, outcome }} />
        </div>
        <div class="groups">
          <div class="line">
            {group('walls', wallTools(editor))}
            {group('parts', partTools(editor))}
            {group('steps', stepTools(editor))}
            {group('history', historyTools(editor))}
          </div>
          <div class="line">
            <div class="row header">
              <Button label="Back" command="back" onPress={actions.back} />
              <NameField editor={editor} />
              <span class="name-key" aria-hidden="true">
                {hasKeys && <Keys keys={['R']} />}
              </span>
              <ActionMenu label="More" choices={actions.more} />
            </div>
            <Hint editor={editor} hasKeys={hasKeys} />
            <div class="row finishing">
              <Button label="Try from here" isMain onPress={actions.try} />
              <ToolButton tool={actions.play} hasKeys={hasKeys} />
              <Button label="Share" command="share" onPress={actions.share} />
            </div>
          </div>
        </div>
      </div>
    </div>
  );
}

function ToolButton({ tool, hasKeys }: { readonly tool: Tool; readonly hasKeys: boolean }): JSX.Element {
  const { label, name, keys, isChosen, isDisabled, onPress } = tool;
  return (
    <Button {...{ label, name, isChosen, isDisabled, onPress }}>
      <span aria-hidden="true">{hasKeys && <Keys keys={keys.slice(0, 1)} />}</span>
    </Button>
  );
}

function BoardSheet({ editor, board }: Pick<EditorViewProps, 'editor' | 'board'>): JSX.Element {
  const pointer = useMemo(() => new BoardPointer(editor, board), [editor, board]);
  useLayoutEffect(() => pointer.watch(), [pointer]);
  return (
    <div
      class="sheet"
      onPointerDown={(event) => pointer.down(event)}
      onPointerMove={(event) => pointer.move(event)}
      onPointerUp={(event) => pointer.up(event)}
      onPointerCancel={(event) => pointer.up(event)}
      onPointerLeave={() => pointer.leave()}
      onWheel={(event) => pointer.wheel(event)}
    />
  );
}

function CourseStatus(props: Pick<EditorViewProps, 'editor' | 'board' | 'check' | 'outcome'>): JSX.Element {
  const report = reportIn(props.check.value);
  const hasTrouble = report !== null && (report.blockedAt !== null || report.missedBones.length > 0);
  const length = describeLength(props.board.table, props.editor.walls.value);
  return (
    <p class="muted">
      <span class="reward" aria-live="polite">
        {props.outcome.value}
      </span>
      {` ${length}. `}
      <span class={hasTrouble ? 'danger' : ''}>{describeCheck(props.check.value)}</span>
      <span class="unseen" aria-live="polite">
        {hasTrouble ? describeCheck(props.check.value) : ''}
      </span>
    </p>
  );
}

/** Offers a loose or a tight fit until a sketch's walls are edited. After that, lists the controls that have no button. */
function Hint({ editor, hasKeys }: { readonly editor: Editor; readonly hasKeys: boolean }): JSX.Element {
  const fit = editor.fit.value;
  if (fit) {
    return (
      <div class="row hint">
        <Options<Fit>
          label="Walls round your flight"
          options={[
            ['loose', 'Loose walls'],
            ['tight', 'Tight walls'],
          ]}
          chosen={fit}
          onChoose={(chosen) => editor.refit(chosen)}
        />
        {hasKeys && <Keys keys={['L']} />}
      </div>
    );
  }
  if (!hasKeys) return <p class="hint muted">Tap the air for a wall. Drag a gap or its edge.</p>;
  return (
    <p class="hint muted">
      <Keys keys={['←', '→']} /> wall <Keys keys={['Shift']} />
      <span>+arrows: size, distance</span>
    </p>
  );
}

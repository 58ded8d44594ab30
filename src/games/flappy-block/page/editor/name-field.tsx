import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { COURSE_LIMITS } from '../../courses/course';
import { rename } from '../../editor/edits';
import { useFieldExit } from '../use-field-exit';
import type { Editor } from './editor';

/** The field keeps what is being typed, which may have a space at its end or be empty. The draft gets it tidied. */
export function NameField({ editor }: { readonly editor: Editor }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const typing = useRef({});
  const showName = (): void => {
    if (field.current) field.current.value = editor.course.peek().name;
  };
  useLayoutEffect(() => {
    if (document.activeElement !== field.current) showName();
  }, [editor.course.value.name]);
  useFieldExit(field, (input) => input.blur());
  return (
    <input
      ref={field}
      id="course-name"
      type="text"
      aria-label="Course name"
      dir="auto"
      autocomplete="off"
      enterKeyHint="done"
      maxLength={COURSE_LIMITS.nameLength}
      onFocus={({ currentTarget }) => {
        typing.current = {};
        currentTarget.select();
      }}
      onInput={({ currentTarget }) => editor.edit((state) => rename(state, currentTarget.value), typing.current)}
      onBlur={showName}
    />
  );
}

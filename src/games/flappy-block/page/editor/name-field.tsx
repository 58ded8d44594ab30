import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TextField } from '../../../../ui/text-field';
import { fitsAsCourseName } from '../../courses/course';
import { rename } from '../../editor/edits';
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
  return (
    <TextField
      ref={field}
      id="course-name"
      aria-label="Course name"
      enterKeyHint="done"
      fits={fitsAsCourseName}
      onFocus={({ currentTarget }) => {
        typing.current = {};
        currentTarget.select();
      }}
      onText={(name) => editor.edit((state) => rename(state, name), typing.current)}
      onEnd={(input) => input.blur()}
      onBlur={showName}
    />
  );
}

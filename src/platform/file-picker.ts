const PICKER_ID = 'file-picker';

export function chooseFile(onChosen: (file: File) => void): void {
  // An older browser doesn't say when its picker is cancelled, and leaves the last one here.
  document.getElementById(PICKER_ID)?.remove();
  const picker = Object.assign(document.createElement('input'), { type: 'file', id: PICKER_ID, hidden: true });
  picker.addEventListener('cancel', () => picker.remove());
  picker.addEventListener('change', () => {
    picker.remove();
    if (picker.files?.[0]) onChosen(picker.files[0]);
  });
  // iOS can discard a picker that isn't in the document while the player is still choosing.
  document.body.append(picker);
  picker.click();
}

// A double click, or Enter twice, is one action. The first press often puts something new under the pointer or the
// focus, such as the next fix, and the second must not reach it.

const CONTROL = 'button, a[href], input, [role=tree], [role=listbox], [role^=menu]';
/** These may be pressed again at once. `data-repeats` marks a button for stepping, such as Undo. */
const REPEATS = '[data-repeats], input, [role=tree], [aria-expanded]:not([aria-haspopup])';
/** The browser counts the clicks of a double click, but not keys. */
const DOUBLE_KEY_MS = 400;

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

/** Presses that touch no control, as in an editor, are left alone. */
function mayFollow(first: Element | null, event: Event): boolean {
  return controlOf(event) === first && (first?.matches(REPEATS) ?? true);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

let clicked: Element | null = null;
let keyed: { key: string; control: Element | null; at: number } | undefined;

function onMouse(event: MouseEvent): void {
  if (event.button !== 0) return;
  if (event.detail > 1 && !mayFollow(clicked, event)) drop(event);
  else if (event.detail === 1 && event.type === 'mousedown') clicked = controlOf(event);
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, repeat, timeStamp: at } = event;
  if (keyed?.key === key && (repeat || at - keyed.at < DOUBLE_KEY_MS) && !mayFollow(keyed.control, event)) {
    drop(event);
    return;
  }
  const control = controlOf(event);
  // Enter twice on a menu's button is the quick way to its first item.
  const isPress = (key === 'Enter' || key === ' ') && !control?.matches('[aria-haspopup]');
  keyed = isPress ? { key, control, at } : undefined;
}

export function dropSecondPresses(): void {
  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const) addEventListener(type, onMouse, true);
  addEventListener('keydown', onKeyDown, true);
  // With anything else in between, two presses are two actions.
  for (const type of ['pointerdown', 'input']) addEventListener(type, () => (keyed = undefined), true);
}

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { place } from "../place";

type Content = { title: string; children: ComponentChildren };

// It is kept here, with what it had when opened, so that live rows can move and go without changing whom it is about.
const shown = signal<Content>();

place.subscribe(close);

export function openDialog(content: Content): void {
  shown.value = content;
}

function close(): void {
  shown.value = undefined;
}

/** Asks before something that cannot be undone. */
export function confirm(title: string, warnings: string[], label: string, onConfirm: () => void): void {
  function accept(event: MouseEvent): void {
    (event.currentTarget as HTMLElement).closest("dialog")?.close();
    onConfirm();
  }
  const children = (
    <>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      <button type="button" class="danger" onClick={accept}>
        {label}
      </button>
    </>
  );
  openDialog({ title, children });
}

type ButtonProps = Content & { label: string; class?: string; "aria-label"?: string };

/** A button that opens its children in a dialog. */
export function DialogButton({ label, title, children, ...button }: ButtonProps) {
  return (
    <button type="button" {...button} onClick={() => openDialog({ title, children })}>
      {label}
    </button>
  );
}

export function Dialog() {
  return shown.value ? <Modal {...shown.value} /> : null;
}

function Modal({ title, children }: Content) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={close} onClickCapture={ignoreSecondClick}>
      <div class="card">
        <div class="heading">
          <h2 id="dialog-title">{title}</h2>
          <button type="button" class="small" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** The second half of a double click would repeat an action, or press a button that has just appeared under the pointer. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && event.target instanceof HTMLButtonElement) {
    event.preventDefault();
    event.stopPropagation();
  }
}

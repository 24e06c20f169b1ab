import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { place } from "../place";

type Content = { title: string; children: ComponentChildren };

// It is kept here, with what it had when opened, so that live rows can move and go without changing whom it is about.
const shown = signal<Content>();

type Question = { title: string; warnings: string[]; answer: (isYes: boolean) => void };

// It lies over any other dialog, so that a form keeps what was typed.
const question = signal<Question>();

place.subscribe(() => {
  question.peek()?.answer(false);
  close();
});

export function openDialog(content: Content): void {
  shown.value = content;
}

function close(): void {
  shown.value = undefined;
}

/** Asks whether to save in spite of the warnings, if there are any. */
export async function confirm(title: string, warnings: string[]): Promise<boolean> {
  if (warnings.length === 0) return true;
  const isYes = await new Promise<boolean>((answer) => {
    question.value = { title, warnings, answer };
  });
  question.value = undefined;
  return isYes;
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
  return (
    <>
      {shown.value && <Modal {...shown.value} onClose={close} />}
      {question.value && <Confirmation {...question.value} />}
    </>
  );
}

function Confirmation({ title, warnings, answer }: Question) {
  return (
    <Modal title={title} onClose={(returnValue) => answer(returnValue === "yes")}>
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      <button type="button" class="danger" onClick={(event) => event.currentTarget.closest("dialog")?.close("yes")}>
        Save anyway
      </button>
    </Modal>
  );
}

function Modal({ title, children, onClose }: Content & { onClose: (returnValue: string) => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={(event) => onClose(event.currentTarget.returnValue)}
      onClickCapture={ignoreSecondClick}
    >
      <div class="card">
        <div class="heading">
          <h2 id={titleId}>{title}</h2>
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

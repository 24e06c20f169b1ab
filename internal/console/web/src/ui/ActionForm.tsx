import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { refreshAll } from "../api/polling";
import { type Document, isUncertain, type Result, request } from "../api/request";
import { ignoreSecondClick } from "./Dialog";
import { GraphQL } from "./GraphQL";
import { inWordsOf } from "./labels";
import { announce, dismiss, failure, type Outcome } from "./Notice";
import { Values } from "./values";

type Props<Data, Variables, Stored> = {
  label: string;
  danger?: boolean;
  document: Document<Data, Variables>;
  /**
   * Reads how things stand at the press: for what must be sent though it was not edited, for what to confirm, and for
   * telling what the action changed. Without data, nothing is sent and any problem shows.
   */
  readFirst?: (values: Values) => Promise<Result<Stored>>;
  /** Sending them twice must do no more than sending them once. `stored` is missing in the preview. */
  variables: (values: Values, stored?: NoInfer<Stored>) => NoInfer<Variables>;
  /** What a repeat would take along, if anything can come in between, such as "any score made since". */
  repeatTakes?: string;
  /** Says what really happened, and to whom. */
  done: (data: Succeeded<NoInfer<Data>>, variables: NoInfer<Variables>, stored: NoInfer<Stored>) => Outcome;
  children?: ComponentChildren;
};

/** A mutation's payload is null only beside an error. */
type Succeeded<Data> = { [Field in keyof Data]-?: NonNullable<Data[Field]> };

/** A form that runs one operation. It stays as it is after a failure, ready to be pressed again. */
export function ActionForm<Data, Variables, Stored = undefined>(props: Props<Data, Variables, Stored>) {
  const form = useRef<HTMLFormElement>(null);
  const sending = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [preview, setPreview] = useState<Variables>();

  function showPreview() {
    setPreview(form.current?.checkValidity() ? props.variables(new Values(form.current)) : undefined);
  }
  useLayoutEffect(showPreview, [props.variables]);

  /** Returns why it failed, if it did. */
  async function act(element: HTMLFormElement): Promise<string | undefined> {
    const values = new Values(element);
    const first = await props.readFirst?.(values);
    if (first && first.data === undefined) return first.problem;
    const stored = first?.data as Stored;
    const variables = props.variables(values, stored);

    const result = await request(props.document, variables);
    refreshAll();
    if (!result.data) {
      const repeat = props.repeatTakes ? `also undoes ${props.repeatTakes}` : "is safe";
      const advice = isUncertain(result) ? ` It may have gone through all the same. Pressing again ${repeat}.` : "";
      return result.problem + advice;
    }
    element.closest("dialog")?.close();
    const outcome = props.done(result.data as Succeeded<Data>, variables, stored);
    const text = typeof outcome === "string" ? outcome : outcome.text;
    announce(result.problem ? failure(`${text} But: ${result.problem}`) : outcome);
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const element = event.currentTarget as HTMLFormElement;
    // Disabling the button instead would drop the keyboard's focus.
    if (sending.current) return;
    dismiss();
    setProblem(undefined);
    sending.current = true;
    setBusy(true);
    const problem = await act(element);
    sending.current = false;
    setBusy(false);

    if (!problem) return;
    if (element.isConnected) setProblem(inWordsOf(element, problem));
    else announce(failure(`${props.label}: ${inWordsOf(element, problem)}`));
  }

  return (
    <form ref={form} class="stack" onSubmit={submit} onInput={showPreview}>
      {props.children}
      <p class="error" role="alert">
        {problem}
      </p>
      <button
        type="submit"
        class={props.danger ? "danger" : "primary"}
        aria-disabled={busy}
        onClick={ignoreSecondClick}
      >
        {props.label}
      </button>
      <GraphQL of="this form" operations={[[props.document, preview]]} />
    </form>
  );
}

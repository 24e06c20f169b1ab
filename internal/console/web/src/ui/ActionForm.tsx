import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { refreshAll } from "../api/polling";
import { type Document, isUncertain, request } from "../api/request";
import { ignoreSecondClick } from "./Dialog";
import { GraphQL } from "./GraphQL";
import { announce, dismiss } from "./Notice";
import { Values } from "./values";

type Props<Data, Variables> = {
  label: string;
  danger?: boolean;
  document: Document<Data, Variables>;
  /** Sending them twice must do no more than sending them once. */
  variables: (values: Values) => NoInfer<Variables>;
  /** What a repeat would take along, if anything can come in between, such as "any score made since". */
  repeatTakes?: string;
  /** Returns false to keep them from being sent. */
  beforeSend?: (variables: NoInfer<Variables>) => boolean;
  /** Returns the sentence that says what happened, and to whom. */
  done: (data: Succeeded<NoInfer<Data>>, variables: NoInfer<Variables>) => string;
  children?: ComponentChildren;
};

/** A mutation's payload is null only beside an error. */
type Succeeded<Data> = { [Field in keyof Data]-?: NonNullable<Data[Field]> };

/** A form that runs one operation. It stays as it is after a failure, ready to be pressed again. */
export function ActionForm<Data, Variables>(props: Props<Data, Variables>) {
  const form = useRef<HTMLFormElement>(null);
  const sending = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [preview, setPreview] = useState<Variables>();

  function showPreview() {
    setPreview(form.current?.checkValidity() ? props.variables(new Values(form.current)) : undefined);
  }
  useLayoutEffect(showPreview, [props.variables]);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const element = event.currentTarget as HTMLFormElement;
    // Disabling the button instead would drop the keyboard's focus.
    if (sending.current) return;
    const variables = props.variables(new Values(element));
    if (props.beforeSend && !props.beforeSend(variables)) return;

    dismiss();
    setProblem(undefined);
    sending.current = true;
    setBusy(true);
    const result = await request(props.document, variables);
    sending.current = false;
    setBusy(false);
    refreshAll();

    if (result.data) {
      element.closest("dialog")?.close();
      const outcome = props.done(result.data as Succeeded<Data>, variables);
      if (result.problem) announce(`${outcome} But: ${result.problem}`, "error");
      else announce(outcome);
      return;
    }
    const repeat = props.repeatTakes ? `also undoes ${props.repeatTakes}` : "is safe";
    const advice = isUncertain(result) ? ` It may have gone through all the same. Pressing again ${repeat}.` : "";
    if (element.isConnected) setProblem(result.problem + advice);
    else announce(`${props.label}: ${result.problem}${advice}`, "error");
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

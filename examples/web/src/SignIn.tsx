import { useActionState, useRef } from "react";
import { Problem } from "./Problem";
import { type Session, signIn } from "./session";

/** Stands in for your own login, where your backend would hand the page a token. */
export function SignIn({ onSession }: { onSession: (session: Session) => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [error, submit, pending] = useActionState(async (_: Error | undefined, form: FormData) => {
    try {
      onSession(await signIn(String(form.get("userId")), String(form.get("token")).trim()));
    } catch (cause) {
      return cause as Error;
    }
  }, undefined);

  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        Sign in
      </button>
      <dialog ref={dialog} aria-label="Sign in">
        <form action={submit}>
          <h2>Sign in</h2>
          <label>
            User id <input name="userId" defaultValue="u87" required />
          </label>
          <label>
            Token <input name="token" type="password" autoComplete="off" placeholder="None in open mode" />
          </label>
          <Problem error={error} />
          <div className="spread">
            <button type="button" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
            <button type="submit" className="primary" disabled={pending}>
              Continue
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}

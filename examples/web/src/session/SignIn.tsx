import { type SubmitEvent, useEffect, useRef, useState } from "react";
import { codeOf, explain } from "../api/errors";
import { Button } from "../ui/Button";
import { signIn } from "./account";
import { isUserToken } from "./session";

/** Stands in for your own login, where your backend would hand the page a token. */
export function SignIn() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>Sign in</Button>
      {open && <SignInDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function SignInDialog({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const attempt = useRef<AbortController>(null);
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    dialog.current?.showModal();
    return () => attempt.current?.abort();
  }, []);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (pending) return;
    const form = new FormData(event.currentTarget);
    const account = { userId: String(form.get("userId")).trim(), token: String(form.get("token")).trim() };
    if (!isUserToken(account.token)) return setRefusal("That is not a user's token. Never give a page an API key.");
    attempt.current = new AbortController();
    setPending(true);
    setRefusal(undefined);
    await signIn(account, attempt.current.signal).catch((error) => setRefusal(explainRefusal(error)));
    setPending(false);
  }

  return (
    <dialog ref={dialog} aria-label="Sign in" onClose={onClose}>
      <form onSubmit={submit}>
        <h2>Sign in</h2>
        <label>
          User id <input name="userId" placeholder="Such as u87" autoCapitalize="none" required />
        </label>
        <label>
          Token
          <input name="token" type="password" autoComplete="off" placeholder="None in open mode" pattern="[ -~]*" />
        </label>
        {refusal && (
          <p role="alert" className="notice">
            {refusal}
          </p>
        )}
        <div className="spread">
          <Button onPress={() => dialog.current?.close()}>Cancel</Button>
          <button type="submit" className="primary" aria-disabled={pending}>
            {pending ? "Signing in…" : "Continue"}
          </button>
        </div>
      </form>
    </dialog>
  );
}

function explainRefusal(error: unknown) {
  switch (codeOf(error)) {
    case "UNAUTHENTICATED":
      return "The token is missing, wrong or expired.";
    case "FORBIDDEN":
      return "That token is another user's.";
    case "BAD_USER_INPUT":
      return "That is not a user id.";
    default:
      return explain(error);
  }
}

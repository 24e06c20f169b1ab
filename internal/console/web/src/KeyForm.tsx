import { useEffect, useRef } from "preact/hooks";
import { key } from "./api/key";
import { Field } from "./ui/fields";
import { onValues } from "./ui/values";

export function KeyForm({ refused }: { refused: boolean }) {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector("input")?.focus(), [refused]);

  const connect = onValues((values) => {
    key.value = values.id("key");
    form.current?.reset();
  });

  return (
    <form ref={form} class="card narrow" method="post" onSubmit={connect}>
      <h2>This server needs a key</h2>
      <p class="muted">
        Give the API key, or the secret of a scoped key. It stays in this page's memory, and is gone when you reload or
        leave.
      </p>
      <Field label="Key" name="key" type="password" pattern="[ -~]+" required />
      <p class="error" role="alert">
        {refused && "The server did not accept that key."}
      </p>
      <button class="primary" type="submit">
        Connect
      </button>
    </form>
  );
}

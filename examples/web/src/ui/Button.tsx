import { type ComponentProps, type MouseEvent, useEffect, useState } from "react";
import { explain } from "../api/errors";
import { useNotice } from "./Notices";

type Props = ComponentProps<"button"> & {
  onPress: () => unknown;
  /** Acts for every press, however fast they come. */
  repeatable?: boolean;
};

/** Acts once for a mouse's double-click, waits for its action to finish, and says if that fails. */
export function Button({ onPress, repeatable, ...props }: Props) {
  const [pending, setPending] = useState(false);
  const [failure, setFailure] = useState<string>();
  useNotice(failure);

  // A failure shows until the user does something else.
  useEffect(() => {
    if (!failure) return;
    const dismiss = () => setFailure(undefined);
    addEventListener("click", dismiss);
    return () => removeEventListener("click", dismiss);
  }, [failure]);

  async function press(event: MouseEvent) {
    // `detail` counts the clicks on one spot, even if another button has since moved there.
    const isDoubleClick = event.detail === 2 && (event.nativeEvent as PointerEvent).pointerType !== "touch";
    if (!repeatable && (pending || isDoubleClick)) return;
    setPending(!repeatable);
    try {
      await onPress();
    } catch (error) {
      setFailure(explain(error));
    }
    setPending(false);
  }

  // Unlike `disabled`, `aria-disabled` keeps the keyboard's focus.
  return <button type="button" aria-disabled={pending || undefined} onClick={press} {...props} />;
}

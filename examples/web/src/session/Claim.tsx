import { useApolloClient } from "@apollo/client/react";
import { useCallback, useState } from "react";
import { codeOf } from "../api/errors";
import { useLive } from "../api/useLive";
import { useRetried } from "../api/useRetried";
import { ClaimGuestDocument, PausedDocument } from "../generated";
import { Button } from "../ui/Button";
import { useNotice } from "../ui/Notices";
import { ownHistory } from "./account";
import { type Session, updateSession, type Visitor } from "./session";

/** Moves a guest's views into the account that is signed in. A paused account would drop them, so it waits. */
export function Claim({ guest }: { guest: Session["unclaimed"][number] }) {
  const client = useApolloClient();
  const paused = useLive(PausedDocument, { userId: guest.accountId }).data?.history?.paused;
  const [waiting, setWaiting] = useState(false);

  const claim = useCallback(async () => {
    if (paused === undefined) return;
    if (paused && (await ownHistory(guest).catch(unlessGone("UNAUTHENTICATED")))?.totalCount) return setWaiting(true);
    const variables = { userId: guest.accountId, guestToken: guest.token };
    await client.mutate({ mutation: ClaimGuestDocument, variables }).catch(unlessGone("BAD_USER_INPUT", "CONFLICT"));
    forget(guest);
  }, [client, guest, paused]);
  useNotice(useRetried(claim) ? "What you viewed before signing in is kept, but has yet to be added." : undefined);

  if (!paused || !waiting) return null;
  return (
    <div className="note spread">
      <p role="status">What you viewed before signing in will be added when you resume your history.</p>
      <Button onPress={() => forget(guest)}>Leave it out</Button>
    </div>
  );
}

/** With these codes the guest has expired or has been claimed, and there is nothing left to move. */
function unlessGone(...codes: string[]) {
  return (error: unknown): undefined => {
    if (!codes.includes(codeOf(error))) throw error;
  };
}

function forget({ userId }: Visitor) {
  updateSession((current) => ({ ...current, unclaimed: current.unclaimed.filter((guest) => guest.userId !== userId) }));
}

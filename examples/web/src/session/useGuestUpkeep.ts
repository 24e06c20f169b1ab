import type { ApolloClient } from "@apollo/client";
import { useEffect, useState } from "react";
import { defer, EMPTY, retry, tap } from "rxjs";
import { codeOf, isPassing } from "../api/errors";
import { reconnecting, retryDelay } from "../api/retry";
import { ClaimGuestDocument, StartGuestDocument } from "../generated";
import { useNotice } from "../ui/Notices";
import { type Session, updateSession } from "./session";

const renewAfterMs = 24 * 60 * 60 * 1000;

/** Gives a visitor with no account a guest session, and moves its views into the account after a sign-in. */
export function useGuestUpkeep(session: Session, client: ApolloClient) {
  const [error, setError] = useState<unknown>();
  useNotice(error && isPassing(error) ? reconnecting : undefined);

  useEffect(() => {
    const upkeep = defer(() => nextSession(session, client))
      .pipe(tap({ error: setError }), retry({ delay: (cause) => (isPassing(cause) ? retryDelay() : EMPTY) }))
      .subscribe((next) => updateSession((current) => (current === session ? next : current)));
    return () => {
      upkeep.unsubscribe();
      setError(undefined);
    };
  }, [session, client]);

  // A server without --guest-secret refuses, and the visitor stays anonymous.
  return { guestsRefused: codeOf(error) === "FORBIDDEN" };
}

async function nextSession(session: Session, client: ApolloClient): Promise<Session> {
  const { account, guest } = session;
  if (account && guest) {
    await claim(client, account.userId, guest.token);
    return { account };
  }
  if (account || (guest && Date.now() - guest.renewedAt < renewAfterMs)) return session;

  // Sent with a guest's token, this renews that guest.
  const { data } = await client.mutate({ mutation: StartGuestDocument });
  if (!data?.startGuestSession) return session;
  const { userId, token } = data.startGuestSession;
  // The word of an expired sign-in stays for the new guest's first day.
  return { guest: { userId, token, renewedAt: Date.now() }, expired: !guest && session.expired };
}

async function claim(client: ApolloClient, userId: string, guestToken: string) {
  try {
    await client.mutate({ mutation: ClaimGuestDocument, variables: { userId, guestToken } });
  } catch (error) {
    // A claim is safe to repeat. If the guest has expired, there is nothing left to move.
    if (isPassing(error)) throw error;
  }
}

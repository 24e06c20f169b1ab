import type { ApolloClient } from "@apollo/client";
import { useCallback } from "react";
import { codeOf, isPassing } from "../api/errors";
import { reconnecting } from "../api/retry";
import { useRetried } from "../api/useRetried";
import { StartGuestDocument } from "../generated";
import { useNotice } from "../ui/Notices";
import { type Session, updateSession } from "./session";

const renewAfterMs = 24 * 60 * 60 * 1000;

/** Gives a visitor with no account a guest session, and renews it. */
export function useGuestUpkeep(session: Session, client: ApolloClient) {
  const error = useRetried(useCallback(() => keepGuest(session, client), [session, client]));
  useNotice(error && isPassing(error) ? reconnecting : undefined);
  // A server without --guest-secret refuses, and the visitor stays anonymous.
  return { guestsRefused: codeOf(error) === "FORBIDDEN" };
}

async function keepGuest(session: Session, client: ApolloClient) {
  const { account, guest, unclaimed } = session;
  if (account || (guest && Date.now() - guest.renewedAt < renewAfterMs)) return;

  // Sent with a guest's token, this renews that guest.
  const { data } = await client.mutate({ mutation: StartGuestDocument });
  if (!data?.startGuestSession) return;
  const { userId, token } = data.startGuestSession;
  // The word of an expired sign-in stays for the new guest's first day.
  const next = { guest: { userId, token, renewedAt: Date.now() }, unclaimed, expired: !guest && session.expired };
  updateSession((current) => (current === session ? next : current));
}

import type { ApolloClient } from "@apollo/client";
import { createApollo } from "./client";
import { HistoryDocument } from "./generated";
import { syncGuestViews } from "./history/guest";

export type Session = { client: ApolloClient; userId: string | null };

export function guestSession(): Session {
  return { client: createApollo(), userId: null };
}

/** Rejects if the server does not take the token as that user's. */
export async function signIn(userId: string, token: string): Promise<Session> {
  const client = createApollo(token);
  await client.query({ query: HistoryDocument, variables: { userId }, fetchPolicy: "no-cache" });
  await syncGuestViews(client, userId);
  return { client, userId };
}

import { createApollo } from "../api/client";
import { OwnHistoryDocument } from "../generated";
import { updateSession, type Visitor } from "./session";

/** Only a visitor's own token may read this. */
export async function ownHistory({ userId, token }: Visitor) {
  const query = { query: OwnHistoryDocument, variables: { userId }, fetchPolicy: "no-cache" } as const;
  return (await createApollo(token).query(query)).data?.history;
}

/** Rejects if the server does not take the token as that user's. Only then may the guest be claimed. */
export async function signIn(account: Visitor, cancel: AbortSignal) {
  await ownHistory(account);
  if (cancel.aborted) return;
  updateSession(({ guest, unclaimed }) => ({
    account,
    unclaimed: guest ? [...unclaimed, { ...guest, accountId: account.userId }] : unclaimed,
  }));
}

export function signOut() {
  updateSession(({ unclaimed }) => ({ unclaimed }));
}

/** Ends the session whose token was refused, unless a newer one has taken its place. */
export function forgetToken(token: string | undefined) {
  if (token === undefined) return;
  updateSession((current) => {
    if (current.account?.token === token) return { unclaimed: current.unclaimed, expired: true };
    return current.guest?.token === token ? { ...current, guest: undefined } : current;
  });
}

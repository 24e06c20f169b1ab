import { useSyncExternalStore } from "react";
import { stored } from "../stored";

/** In open mode, an account's token is empty. */
export type Visitor = { userId: string; token: string };

/** Who is at this browser. All its tabs share one session, so none can lag behind a sign-out. */
export type Session = {
  account?: Visitor;
  guest?: Visitor & { renewedAt: number };
  /** Guests who signed in, and whose views have yet to reach that account. They outlast a sign-out. */
  unclaimed: (Visitor & { accountId: string })[];
  /** The last sign-in ended because its token was refused. */
  expired?: boolean;
};

/** A user's token is a JWT. Anything else may be the API key, which a page must neither send nor keep. */
export const isUserToken = (token: string) => token === "" || /^ey[\w-]+\.[\w-]+\.[\w-]+$/.test(token);

const isVisitor = (found?: Visitor) => typeof found?.userId === "string" && typeof found.token === "string";

const session = stored<Session>("session", (found) => {
  const { account, guest, unclaimed, expired } = (found ?? {}) as Partial<Session>;
  return {
    account: account && isVisitor(account) && isUserToken(account.token) ? account : undefined,
    guest: isVisitor(guest) ? guest : undefined,
    unclaimed: Array.isArray(unclaimed) ? unclaimed.filter(isVisitor) : [],
    expired: expired === true,
  };
});

export const updateSession = session.update;
updateSession((current) => ({ ...current })); // what was not revived leaves the storage too

const changes = ["storage", "pageshow"]; // Back can restore a page that has missed other tabs' changes

function watchSession(listener: () => void) {
  for (const change of changes) addEventListener(change, listener);
  return () => {
    for (const change of changes) removeEventListener(change, listener);
  };
}

export const useSession = () => useSyncExternalStore(watchSession, session.read);

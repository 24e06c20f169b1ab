import { useSyncExternalStore } from "react";

/** In open mode, an account's token is empty. */
export type Visitor = { userId: string; token: string };

/** Who is at this browser. All its tabs share one session, so none can lag behind a sign-out. */
export type Session = {
  account?: Visitor;
  /** Beside an account, a guest is one that the account has yet to claim. */
  guest?: Visitor & { renewedAt: number };
  /** The last sign-in ended because its token was refused. */
  expired?: boolean;
};

const storageKey = "topmost-example:session";
const changes = ["storage", "pageshow"]; // Back can restore a page that has missed other tabs' changes
let session: Session = {};
let stored: string | null = null;

function readSession() {
  try {
    const latest = localStorage.getItem(storageKey);
    if (latest !== stored) {
      stored = latest;
      session = JSON.parse(latest ?? "{}");
    }
  } catch {
    // Where storage is blocked or damaged, this page keeps a session of its own.
  }
  return session;
}

/** `change` gets the session as it is now, which another tab may have just replaced. */
export function updateSession(change: (current: Session) => Session) {
  const next = change(readSession());
  if (next === session) return;
  session = next;
  try {
    localStorage.setItem(storageKey, JSON.stringify(next));
    stored = JSON.stringify(next);
  } catch {
    // As in readSession.
  }
  // The browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
}

function watchSession(listener: () => void) {
  for (const change of changes) addEventListener(change, listener);
  return () => {
    for (const change of changes) removeEventListener(change, listener);
  };
}

export const useSession = () => useSyncExternalStore(watchSession, readSession);

import { ApolloProvider } from "@apollo/client/react";
import { useState, useSyncExternalStore } from "react";
import { CampaignPage } from "./campaign/CampaignPage";
import { HistoryPage } from "./history/HistoryPage";
import { ShopPage } from "./history/ShopPage";
import { SignIn } from "./SignIn";
import { guestSession } from "./session";

const pages = [
  { hash: "#campaign", title: "Campaign", Page: CampaignPage },
  { hash: "#shop", title: "Shop", Page: ShopPage },
  { hash: "#history", title: "History", Page: HistoryPage },
] as const;

function watchHash(listener: () => void) {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function App() {
  const [session, setSession] = useState(guestSession);
  const hash = useSyncExternalStore(watchHash, () => location.hash);
  const current = pages.find((page) => page.hash === hash) ?? pages[0];

  return (
    <>
      <header>
        <nav>
          {pages.map((page) => (
            <a key={page.hash} href={page.hash} aria-current={page === current ? "page" : undefined}>
              {page.title}
            </a>
          ))}
        </nav>
        {session.userId ? (
          <button type="button" onClick={() => setSession(guestSession())}>
            Sign out {session.userId}
          </button>
        ) : (
          <SignIn onSession={setSession} />
        )}
      </header>
      <main key={session.userId}>
        <ApolloProvider client={session.client}>
          <current.Page userId={session.userId} />
        </ApolloProvider>
      </main>
    </>
  );
}

import { useEffect, useRef } from "preact/hooks";
import { outage } from "./api/health";
import { RightsContext, useAccess } from "./api/rights";
import { Header } from "./Header";
import { KeyForm } from "./KeyForm";
import { BoardPage } from "./leaderboards/BoardPage";
import { CreatePage } from "./leaderboards/CreatePage";
import { LeaderboardsPage } from "./leaderboards/LeaderboardsPage";
import { ListsPage } from "./lists/ListsPage";
import { type Place, place } from "./place";
import { Dialog } from "./ui/Dialog";
import { Notice } from "./ui/Notice";
import { Progress } from "./ui/Progress";
import { UserPage } from "./users/UserPage";

export function App() {
  const access = useAccess();
  const rights = access.data?.rights;
  const main = useRef<HTMLElement>(null);
  const { page, id } = place.value;

  const subject = ["user", "create", "lists"].includes(page) ? `${page} ${id}` : `leaderboard ${id}`;
  const shownSubject = useRef(subject);
  useEffect(() => {
    document.title = id ? `${id} · ${page} · Topmost` : "Topmost";
    // As after loading a page, the keyboard and a screen reader go on from the top of what is new.
    if (shownSubject.current !== subject) {
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    shownSubject.current = subject;
  }, [page, id]);

  return (
    <RightsContext.Provider value={rights ?? {}}>
      <Header />
      <main ref={main} tabIndex={-1}>
        <p id="outage" class="error" role="alert">
          {outage.value && `Offline: ${outage.value}. What shows may be out of date. This page catches up by itself.`}
        </p>
        {!access.data && <Progress of={access} />}
        {access.data && !rights && <KeyForm refused={access.data.keyGiven} />}
        {rights && <Page place={place.value} />}
        {rights && <Dialog />}
        <Notice />
      </main>
    </RightsContext.Provider>
  );
}

function Page({ place }: { place: Place }) {
  if (place.page === "user") return <UserPage place={place} />;
  if (place.page === "lists") return <ListsPage id={place.id ?? "default"} />;
  if (place.page === "create") return <CreatePage />;
  if (place.page === "leaderboards" || !place.id) return <LeaderboardsPage place={place} />;
  return <BoardPage key={place.id} id={place.id} place={place} />;
}

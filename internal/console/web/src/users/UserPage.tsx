import { usePolled } from "../api/polling";
import { request } from "../api/request";
import { useRights } from "../api/rights";
import { ProfileDocument } from "../generated";
import { go, type Place } from "../place";
import { IdField } from "../ui/fields";
import { onValues } from "../ui/values";
import { Entries } from "./Entries";
import { Histories } from "./Histories";
import { Profile } from "./Profile";
import { Segments } from "./Segments";
import { type Found, searchLeaderboards } from "./search";
import { UserData } from "./UserData";

export function UserPage({ place }: { place: Place }) {
  const { id } = place;
  const finder = (
    <form class="fields row" onSubmit={onValues((values) => go({ page: "user", id: values.id("id") }))}>
      <IdField label="User id" name="id" required follows={id ?? ""} />
      <button type="submit" class="primary">
        Open
      </button>
    </form>
  );
  if (id) {
    return (
      <>
        <div class="page-head user-finder">{finder}</div>
        <User key={id} id={id} place={place} />
      </>
    );
  }
  return (
    <section class="card narrow">
      <h2>Find a user</h2>
      <p class="muted">Users are found by the id that your application gives them. The sample data has u87.</p>
      {finder}
    </section>
  );
}

function User({ id, place }: { id: string; place: Place }) {
  const { moderation, scores = false, histories, privacy, profiles } = useRights();
  const search = usePolled<Found>(
    id,
    async (unwanted) =>
      moderation ? searchLeaderboards(id, scores, unwanted) : { data: { findings: [], boards: [] } },
    { everyMs: 30_000 },
  );
  const profile = usePolled(id, () => request(ProfileDocument, { id, askApplication: profiles }));
  const user = { id, name: profile.data?.user?.name };
  return (
    <div class="columns even">
      <div class="stack">
        <Profile id={id} result={profile} />
        {moderation && <Entries user={user} result={search} />}
        {moderation && scores && search.data && <Segments user={user} boards={search.data.boards} />}
        {privacy && <UserData user={user} />}
      </div>
      {histories && <Histories user={user} place={place} />}
    </div>
  );
}

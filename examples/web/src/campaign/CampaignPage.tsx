import type { ErrorLike } from "@apollo/client";
import { useMutation, useQuery } from "@apollo/client/react";
import { useEffect, useState } from "react";
import { CampaignDocument, LiveTodayDocument, PlayDocument } from "../generated";
import { Problem } from "../Problem";
import { Countdown } from "./Countdown";
import { Rows } from "./Rows";
import { Winners } from "./Winners";

const id = "campaign";

function useCampaign(userId: string | null) {
  // With "all", ranks still show when only the profiles fail.
  const { data, error, loading, subscribeToMore } = useQuery(CampaignDocument, {
    variables: { id, userId },
    errorPolicy: "all",
  });
  const [liveError, setLiveError] = useState<ErrorLike>();

  // Subscribing after the query keeps its older answer from overwriting an event.
  const found = Boolean(data?.leaderboard);
  useEffect(() => {
    if (!found) return;
    return subscribeToMore({
      document: LiveTodayDocument,
      variables: { id, userId },
      onError: setLiveError,
      // At midnight the standings get a new id, and the query has to follow it.
      updateQuery: (_, { complete, previousData, subscriptionData }) => {
        if (!complete || !previousData.leaderboard) return;
        return { leaderboard: { ...previousData.leaderboard, standings: subscriptionData.data.standings } };
      },
    });
  }, [found, userId, subscribeToMore]);

  return { campaign: data?.leaderboard, loading, error: error ?? liveError };
}

export function CampaignPage({ userId }: { userId: string | null }) {
  const { campaign, loading, error } = useCampaign(userId);
  const [play, played] = useMutation(PlayDocument, { errorPolicy: "all" });

  if (error && !campaign) return <Problem error={error} />;
  if (!campaign) return <p className="empty">{loading ? "Loading…" : "No campaign. Start Topmost with --demo."}</p>;

  const today = campaign.standings;
  const addPoints = () =>
    play({ variables: { input: { leaderboardId: id, userId, score: 100, idempotencyKey: crypto.randomUUID() } } });

  return (
    <>
      <section className="hero spread">
        <div>
          <h1>{campaign.name ?? campaign.id}</h1>
          {campaign.endsAt && <Countdown until={campaign.endsAt} />}
        </div>
        {userId ? (
          <button type="button" onClick={addPoints}>
            Earn 100 points
          </button>
        ) : (
          <p>Sign in to take part.</p>
        )}
      </section>
      <Problem error={error ?? played.error} />
      {today && (
        <div className="columns">
          <Rows title="Today's top 50" rows={today.top} note={`${today.totalCount} playing`} />
          <Winners id={id} today={today.startsAt} />
        </div>
      )}
    </>
  );
}

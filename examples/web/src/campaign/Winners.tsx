import { useQuery } from "@apollo/client/react";
import { WinnersDocument } from "../generated";
import { Problem } from "../Problem";
import { Rows } from "./Rows";

export function Winners({ id, today }: { id: string; today: string | null }) {
  const { data, error } = useQuery(WinnersDocument, { variables: { id, today }, errorPolicy: "all" });
  if (!data?.leaderboard) return <Problem error={error} />;
  // With a token, `top` appends the caller's own row, winner or not.
  const winners = data.leaderboard.standings?.top.filter(({ rank }) => rank <= 3) ?? [];
  return <Rows title="Yesterday's winners" rows={winners} />;
}

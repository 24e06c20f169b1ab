import { useQuery } from "../api/polling";
import { useRights } from "../api/rights";
import { formatCount, formatId, formatName, formatNumber } from "../format";
import { TeamDocument, type TeamRowFragment, TeamsDocument } from "../generated";
import { href, offsetOf, withOffset } from "../place";
import { knownZone } from "../time";
import { ActionsHeading } from "../ui/ActionsHeading";
import { DialogButton } from "../ui/Dialog";
import { GraphQL } from "../ui/GraphQL";
import { Identity } from "../ui/Identity";
import { OffsetPager, Pages } from "../ui/Pager";
import { Progress } from "../ui/Progress";
import { RankCell, ReachedCell } from "./cells";
import { rowsOnPage } from "./listChoice";
import type { Shown } from "./shown";
import { TeamForm } from "./TeamForm";

export function Teams(shown: Shown) {
  const teamId = shown.place.around;
  return teamId ? <OneTeam key={teamId} shown={shown} teamId={teamId} /> : <TeamsPage shown={shown} />;
}

function TeamsPage({ shown }: { shown: Shown }) {
  const { board, place, pinned, changes } = shown;
  const variables = { ...pinned, first: rowsOnPage, offset: offsetOf(place) };
  const result = useQuery(TeamsDocument, variables, { changes });
  const { teams, teamCount } = result.data?.leaderboard?.standings ?? {};
  return (
    <>
      <Progress of={result} />
      {teams?.length === 0 && (
        <p class="empty">
          {teamCount
            ? `That is past the last of ${formatCount(teamCount, "team")}.`
            : `No team has a score here. A user's team is their segment that starts with “${board.teamPrefix}”.`}
        </p>
      )}
      <OffsetPager place={place} offset={result.data?.asked.offset ?? 0} size={rowsOnPage} total={teamCount ?? 0} />
      {teams && teams.length > 0 && <TeamTable shown={shown} rows={teams} />}
      <GraphQL of="this view" operations={[[TeamsDocument, variables]]} />
    </>
  );
}

function OneTeam({ shown, teamId }: { shown: Shown; teamId: string }) {
  const variables = { ...shown.pinned, teamId };
  const result = useQuery(TeamDocument, variables, { changes: shown.changes });
  const row = result.data?.leaderboard?.standings?.team;
  return (
    <>
      <Progress of={result} />
      <Pages steps={[["All teams", withOffset(shown.place, 0)]]} />
      {result.data && !row && <p class="empty">No team with the id {formatId(teamId)} has a score here.</p>}
      {row && <TeamTable shown={shown} rows={[row]} />}
      <GraphQL of="this view" operations={[[TeamDocument, variables]]} />
    </>
  );
}

function TeamTable({ shown: { board, place, pinned }, rows }: { shown: Shown; rows: TeamRowFragment[] }) {
  const { profiles } = useRights();
  return (
    <table aria-label="Teams">
      <thead>
        <tr>
          <th class="rank">Rank</th>
          <th class="main">Team</th>
          <th class="number">Score</th>
          <th class="reached">Reached ({knownZone(board.timeZone)})</th>
          {profiles && <ActionsHeading />}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, score, reachedAt, team }) => {
          const members = href({ ...withOffset(place, 0), show: null, segment: team.id });
          const title = `Edit ${formatName(team)}`;
          return (
            <tr key={team.id}>
              <RankCell rank={rank} />
              <td class="main">
                <Identity id={team.id} name={team.name} imageUrl={team.avatarUrl} link={members} />
              </td>
              <td class="number score">
                <div>{formatNumber(score)}</div>
              </td>
              <ReachedCell at={reachedAt} zone={board.timeZone} />
              {profiles && (
                <td class="action">
                  <DialogButton label="Edit" class="small" aria-label={title} title={title}>
                    <TeamForm team={team} pinned={pinned} />
                  </DialogButton>
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

import type { Result } from "../api/request";
import { useRights } from "../api/rights";
import { formatName } from "../format";
import { ProfileDocument, type ProfileQuery } from "../generated";
import { DialogButton } from "../ui/Dialog";
import { Facts } from "../ui/Facts";
import { GraphQL } from "../ui/GraphQL";
import { Identity } from "../ui/Identity";
import { Progress } from "../ui/Progress";
import { ProfileForm } from "./ProfileForm";

export function Profile({ id, result }: { id: string; result: Result<ProfileQuery> }) {
  const { profiles } = useRights();
  const user = result.data?.user;
  return (
    <section class="card profile" aria-labelledby="profile">
      <h2 id="profile" class="unseen">
        Profile
      </h2>
      <Progress of={result} />
      {user && (
        <div class="heading">
          <Identity id={id} name={user.name} imageUrl={user.avatarUrl} />
          {profiles && !result.problem && (
            <DialogButton label="Edit profile" title={`Edit ${formatName(user)}`}>
              <ProfileForm user={user} />
            </DialogButton>
          )}
        </div>
      )}
      <Facts rows={user?.attributes?.map(({ key, value }) => [key, value]) ?? []} />
      <GraphQL of="the profile" operations={[[ProfileDocument, { id, askApplication: profiles }]]} />
    </section>
  );
}

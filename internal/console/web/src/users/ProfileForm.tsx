import { request } from "../api/request";
import { useRights } from "../api/rights";
import { formatName } from "../format";
import { ProfileDocument, type ProfileQuery, UpdateProfileDocument } from "../generated";
import { ActionForm } from "../ui/ActionForm";
import { warning } from "../ui/Notice";
import { ProfileFields, profileEdits } from "../ui/ProfileFields";
import type { Values } from "../ui/values";

type User = NonNullable<ProfileQuery["user"]>;

export function ProfileForm({ user }: { user: User }) {
  const { readsProfiles } = useRights();

  async function readFirst() {
    const { data, problem } = await request(ProfileDocument, { id: user.id, askApplication: true });
    return problem || !data?.user ? { problem } : { data: data.user };
  }

  function variables(values: Values, stored = user) {
    const { id: userId, ...fields } = stored;
    const edits = profileEdits(values, user, stored);
    // A stored profile takes the place of the application's as a whole, so the rest of that has to come along.
    const rest = readsProfiles && Object.keys(edits).length > 0 && fields;
    return { input: { userId, ...rest, ...edits } };
  }

  return (
    <ActionForm
      label="Save"
      document={UpdateProfileDocument}
      readFirst={readFirst}
      variables={variables}
      done={({ updateProfile }, { input }) =>
        Object.keys(input).length > 1
          ? `Saved the profile of ${formatName(updateProfile.user)}.`
          : warning(`Nothing to change in the profile of ${formatName(updateProfile.user)}.`)
      }
    >
      {readsProfiles && (
        <p class="muted">What you save takes the place of your application's profile, until you save a blank one.</p>
      )}
      <ProfileFields of={user} />
    </ActionForm>
  );
}

import { useState } from "preact/hooks";
import type { Result } from "../api/request";
import { useRights } from "../api/rights";
import { formatName } from "../format";
import { ProfileDocument, type ProfileQuery, UpdateProfileDocument } from "../generated";
import { ActionForm } from "../ui/ActionForm";
import { DialogButton } from "../ui/Dialog";
import { Facts } from "../ui/Facts";
import { Field, IdField } from "../ui/fields";
import { GraphQL } from "../ui/GraphQL";
import { Identity } from "../ui/Identity";
import { Progress } from "../ui/Progress";
import type { Values } from "../ui/values";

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
      <GraphQL of="the profile" operations={[[ProfileDocument, { id }]]} />
    </section>
  );
}

function ProfileForm({ user }: { user: NonNullable<ProfileQuery["user"]> }) {
  const [rows, setRows] = useState(user.attributes ?? []);

  function variables(values: Values) {
    const texts = values.all("value");
    const attributes = values
      .all("key")
      .map((key, index) => ({ key, value: texts[index] ?? "" }))
      .filter(({ key }) => key);
    // All is sent, since a stored profile takes the place of the application's as a whole.
    const input = { userId: user.id, name: values.text("name"), avatarUrl: values.id("avatarUrl") || null, attributes };
    return { input };
  }

  return (
    <ActionForm
      label="Save"
      document={UpdateProfileDocument}
      variables={variables}
      done={({ updateProfile }) => `Saved the profile of ${formatName(updateProfile.user)}.`}
    >
      <p class="muted">
        If the server reads profiles from your application, it stops doing so for this user until you save a blank one.
      </p>
      <Field label="Name" name="name" defaultValue={user.name ?? ""} autofocus />
      <IdField label="Avatar URL" name="avatarUrl" defaultValue={user.avatarUrl ?? ""} />
      {rows.map(({ key, value }, index) => (
        <div key={index} class="fields">
          <IdField label={`Attribute ${index + 1}`} name="key" defaultValue={key} hint="Blank: it goes." />
          <Field label={`Value ${index + 1}`} name="value" defaultValue={value} />
        </div>
      ))}
      <button type="button" class="small" onClick={() => setRows([...rows, { key: "", value: "" }])}>
        Add an attribute
      </button>
    </ActionForm>
  );
}

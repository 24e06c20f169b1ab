import { useState } from "preact/hooks";
import { request } from "../api/request";
import { useRights } from "../api/rights";
import { formatName } from "../format";
import { type AttributeInput, ProfileDocument, type ProfileQuery, UpdateProfileDocument } from "../generated";
import { ActionForm } from "../ui/ActionForm";
import { Field, IdField, LinesField } from "../ui/fields";
import { warning } from "../ui/Notice";
import type { Values } from "../ui/values";

type User = NonNullable<ProfileQuery["user"]>;

export function ProfileForm({ user }: { user: User }) {
  const { readsProfiles } = useRights();
  const [rows, setRows] = useState(user.attributes ?? []);

  async function readFirst() {
    const { data, problem } = await request(ProfileDocument, { id: user.id, askApplication: true });
    return problem || !data?.user ? { problem } : { data: data.user };
  }

  function variables(values: Values, stored = user) {
    const { id: userId, ...fields } = stored;
    const edits = {
      ...(values.edited("name") && { name: values.text("name") }),
      ...(values.edited("avatarUrl") && { avatarUrl: values.id("avatarUrl") || null }),
      ...((values.edited("key") || values.edited("value")) && { attributes: withEdits(stored, rows, values) }),
    };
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
      <Field label="Name" name="name" defaultValue={user.name ?? ""} autofocus />
      <IdField label="Avatar URL" name="avatarUrl" defaultValue={user.avatarUrl ?? ""} />
      {rows.map(({ key, value }, index) => (
        <div key={index} class="fields">
          <IdField label={`Attribute ${index + 1}`} name="key" defaultValue={key} hint="Blank: it goes." />
          {/[\r\n]/.test(value) ? (
            <LinesField label={`Value ${index + 1}`} name="value" initial={[value]} />
          ) : (
            <Field label={`Value ${index + 1}`} name="value" defaultValue={value} />
          )}
        </div>
      ))}
      <button type="button" class="small" onClick={() => setRows([...rows, { key: "", value: "" }])}>
        Add an attribute
      </button>
    </ActionForm>
  );
}

/** The API replaces all attributes at once, so this applies the rows that were edited to those stored now. */
function withEdits(stored: User, rows: AttributeInput[], values: Values): AttributeInput[] {
  const attributes = [...(stored.attributes ?? [])];
  for (const [index, row] of rows.entries()) {
    const [key, value] = ["key", "value"].map((name) =>
      values.edited(name, index) ? values.all(name)[index] : undefined,
    );
    if (key === undefined && value === undefined) continue;
    const current =
      attributes.find((other) => other.key === row.key && other.value === row.value) ??
      attributes.find((other) => other.key === row.key) ??
      attributes.find((other) => other.key === key);
    const edited = { key: key ?? row.key, value: value ?? current?.value ?? row.value };
    attributes.splice(current ? attributes.indexOf(current) : attributes.length, 1, ...(edited.key ? [edited] : []));
  }
  return attributes;
}

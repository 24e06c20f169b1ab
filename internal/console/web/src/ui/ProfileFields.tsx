import { useState } from "preact/hooks";
import type { AttributeInput } from "../generated";
import { Field, IdField, LinesField } from "./fields";
import type { Values } from "./values";

/** A user's or a team's. */
type Profile = { name: string | null; avatarUrl: string | null; attributes: AttributeInput[] | null };

const blank = { key: "", value: "" };

export function ProfileFields({ of: { name, avatarUrl, attributes } }: { of: Profile }) {
  const [rows, setRows] = useState(attributes ?? []);
  return (
    <>
      <Field label="Name" name="name" defaultValue={name ?? ""} autofocus />
      <IdField label="Avatar URL" name="avatarUrl" defaultValue={avatarUrl ?? ""} />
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
      <button type="button" class="small" onClick={() => setRows([...rows, blank])}>
        Add an attribute
      </button>
    </>
  );
}

/** Holds only the fields that differ from the `shown` profile. */
export function profileEdits(values: Values, shown: Profile, stored: Profile): Partial<Profile> {
  return {
    ...(values.edited("name") && { name: values.text("name") }),
    ...(values.edited("avatarUrl") && { avatarUrl: values.id("avatarUrl") || null }),
    ...((values.edited("key") || values.edited("value")) && { attributes: editedAttributes(values, shown, stored) }),
  };
}

/** The API replaces all attributes at once, so this applies the rows that were edited to those stored now. */
function editedAttributes(values: Values, shown: Profile, stored: Profile): AttributeInput[] {
  const attributes = [...(stored.attributes ?? [])];
  for (const index of values.all("key").keys()) {
    const row = shown.attributes?.[index] ?? blank;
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

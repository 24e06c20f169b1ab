import { fromWallTime } from "../time";

/** Drops the spaces and invisible marks that come along with a pasted id, and would make it another. */
export function cleanId(text: string): string {
  return text.replace(/^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu, "");
}

/** What a valid form holds at one moment. A field that is blank, disabled or missing is null. */
export class Values {
  private readonly data: FormData;
  private readonly fields: { name: string; edited: boolean }[];

  constructor(form: HTMLFormElement) {
    this.data = new FormData(form);
    this.fields = [...form.querySelectorAll<Control>("[name]")].map((field) => ({
      name: field.name,
      edited: !field.disabled && isEdited(field),
    }));
  }

  all(name: string): string[] {
    return this.data.getAll(name).map(String);
  }

  text(name: string): string | null {
    return this.all(name)[0] || null;
  }

  /** For a select, whose options are those of the type. */
  choice<Choice extends string>(name: string): Choice {
    return this.text(name) as Choice;
  }

  checked(name: string): boolean {
    return this.data.has(name);
  }

  id(name: string): string {
    return cleanId(this.text(name) ?? "");
  }

  /** One on each line. */
  ids(name: string): string[] {
    return (this.text(name) ?? "").split("\n").map(cleanId).filter(Boolean);
  }

  number(name: string): number | null {
    const text = this.text(name);
    return text === null ? null : Number(text);
  }

  instant(name: string, zone: string): string | null {
    const text = this.text(name);
    return text && fromWallTime(text, zone);
  }

  seconds(name: string): number | null {
    const count = this.number(name);
    return count === null ? null : count * Number(this.text(`${name}Unit`));
  }

  /** Whether any field of this name differs from what it began with. With `index`, only that one of them counts. */
  edited(name: string, index?: number): boolean {
    return this.fields
      .filter((field) => field.name === name || field.name === `${name}Unit`)
      .some(({ edited }, at) => edited && at === (index ?? at));
  }

  /** Leaves out the value of a field that was not edited, so that a form undoes no change made elsewhere. */
  ifEdited<Value>(name: string, value: Value): Value | undefined {
    return this.edited(name) ? value : undefined;
  }
}

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

function isEdited(field: Control): boolean {
  if (field instanceof HTMLSelectElement) {
    const initial = [...field.options].findIndex((option) => option.defaultSelected);
    return field.selectedIndex !== Math.max(initial, 0);
  }
  if (field instanceof HTMLInputElement && field.type === "checkbox") return field.checked !== field.defaultChecked;
  // A field alters what it is given, as by dropping line breaks, and so does a copy of it.
  const untouched = field.cloneNode() as typeof field;
  untouched.value = field.defaultValue;
  return field.value !== untouched.value;
}

/** A submit handler for a form that only leads somewhere. */
export function onValues(use: (values: Values) => void): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    use(new Values(event.currentTarget as HTMLFormElement));
  };
}

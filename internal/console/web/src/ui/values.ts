import { fromWallTime } from "../time";

/** Drops the spaces and invisible marks that come along with a pasted id, and would make it another. */
export function cleanId(text: string): string {
  return text.replace(/^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu, "");
}

/** What a valid form holds. A field that is blank, disabled or missing is null. */
export class Values {
  private readonly data: FormData;

  constructor(private readonly form: HTMLFormElement) {
    this.data = new FormData(form);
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

  /** Leaves out the value of a field that holds what it began with, so that only edits are sent. */
  ifEdited<Value>(name: string, value: Value): Value | undefined {
    const field = this.form.elements.namedItem(name) as HTMLInputElement | HTMLTextAreaElement | null;
    return field && field.value !== field.defaultValue ? value : undefined;
  }
}

/** A submit handler for a form that only leads somewhere. */
export function onValues(use: (values: Values) => void): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    use(new Values(event.currentTarget as HTMLFormElement));
  };
}

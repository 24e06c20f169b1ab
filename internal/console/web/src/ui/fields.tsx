import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatEnum, greatestInt } from "../format";
import { inUnits, knownZone, secondsIn, toWallTime } from "../time";

type Described = { label: string; hint?: string };
type FieldProps = Described &
  Omit<ComponentProps<"input">, "role"> & {
    list?: string;
    /** Each new value replaces what was typed. A `key` would do that too, but lose the focus. */
    follows?: string;
  };

/** Gives its control the properties that tie it to the label and the hint. */
function Labelled({ label, hint, children }: Described & { children: (tie: object) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Field({ label, hint, follows, ...input }: FieldProps) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current && follows !== undefined) field.current.value = follows;
  }, [follows]);
  return (
    <Labelled label={label} hint={hint}>
      {(tie) => <input ref={field} autocomplete="off" {...tie} {...(input as object)} />}
    </Labelled>
  );
}

export function IdField(props: FieldProps) {
  return <Field autocapitalize="off" spellcheck={false} {...props} />;
}

export function NumberField({ initial, ...props }: FieldProps & { initial?: number | null }) {
  return <Field type="number" step="any" defaultValue={String(initial ?? "")} {...props} />;
}

export function TimeField({ label, zone, initial, ...props }: FieldProps & { zone: string; initial?: string | null }) {
  return (
    <Field
      label={`${label} (${knownZone(zone)})`}
      type="datetime-local"
      step={1}
      max="9999-12-31T00:00"
      defaultValue={toWallTime(initial, zone)}
      {...props}
    />
  );
}

export function LinesField({ name, initial = [], ...described }: Described & { name: string; initial?: string[] }) {
  return (
    <Labelled {...described}>
      {(tie) => <textarea {...tie} name={name} rows={3} spellcheck={false} defaultValue={initial.join("\n")} />}
    </Labelled>
  );
}

export function Checkbox({ label, ...input }: Omit<FieldProps, "hint">) {
  return (
    <label class="check">
      <input type="checkbox" {...(input as object)} /> {label}
    </label>
  );
}

/** Each is a value and its text. */
export type Options = (readonly [string, string])[];

export function enumOptions(values: readonly string[]): Options {
  return values.map((value) => [value, formatEnum(value)]);
}

function optionsOf(options: Options, initial?: string) {
  // defaultSelected, which Preact's types lack, is what a form's reset returns to.
  return options.map(([value, text]) => (
    <option key={value} value={value} {...{ defaultSelected: value === initial }}>
      {text}
    </option>
  ));
}

type SelectProps = Described & { options: Options };

/** A select that its form reads. */
export function Select({ name, options, initial, ...described }: SelectProps & { name: string; initial?: string }) {
  return (
    <Labelled {...described}>
      {(tie) => (
        <select {...tie} name={name}>
          {optionsOf(options, initial)}
        </select>
      )}
    </Labelled>
  );
}

/** A select that acts at once. */
export function Picker(props: SelectProps & { value: string; onPick: (value: string) => void }) {
  return (
    <Labelled label={props.label}>
      {(tie) => (
        <select {...tie} value={props.value} onChange={(event) => props.onPick(event.currentTarget.value)}>
          {optionsOf(props.options)}
        </select>
      )}
    </Labelled>
  );
}

const units: Options = Object.entries(secondsIn).map(([unit, seconds]) => [String(seconds), `${unit}s`]);

type DurationProps = Described & { name: string; initial?: number | null; disabled?: boolean };

export function DurationField({ label, hint, ...props }: DurationProps) {
  return (
    <Labelled label={label} hint={hint}>
      {/* The key keeps a typed count from meeting a unit that was changed elsewhere. */}
      {(tie) => <Duration key={props.initial} tie={tie} label={label} {...props} />}
    </Labelled>
  );
}

function Duration({ tie, label, name, initial, disabled }: DurationProps & { tie: object }) {
  const { count, unitSeconds } = inUnits(initial ?? 0);
  const [picked, setPicked] = useState(unitSeconds);
  return (
    <div class="duration">
      <input
        {...tie}
        name={name}
        type="number"
        min={0}
        max={Math.floor(greatestInt / picked)}
        defaultValue={initial == null ? "" : String(count)}
        disabled={disabled}
      />
      <select
        name={`${name}Unit`}
        aria-label={`Unit of ${label.toLowerCase()}`}
        disabled={disabled}
        onChange={(event) => setPicked(Number(event.currentTarget.value))}
      >
        {optionsOf(units, String(unitSeconds))}
      </select>
    </div>
  );
}

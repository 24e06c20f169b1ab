import { useState } from "preact/hooks";
import { formatEnum } from "../format";
import type { BoardFragment, Period, SortOrder, Weekday } from "../generated";
import {
  Checkbox,
  DurationField,
  enumOptions,
  Field,
  IdField,
  LinesField,
  NumberField,
  Select,
  TimeField,
} from "../ui/fields";
import { Values } from "../ui/values";
import { operators, tieRules, visibilities } from "./settings";

const periods: Period[] = ["ALL_TIME", "DAILY", "WEEKLY", "MONTHLY", "SEASON", "ROLLING"];
const orders: SortOrder[] = ["HIGHEST_FIRST", "LOWEST_FIRST"];
const weekdays: Weekday[] = ["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"];

type Props = { board?: BoardFragment };

/** Every setting, under the names that settings.ts reads. With a board, only those that can change. */
export function SettingsFields({ board }: Props) {
  const [typedZone, setTypedZone] = useState("UTC");
  const [chosenPeriods, setChosenPeriods] = useState<string[]>([]);
  return (
    <>
      <div class="fields">
        {!board && <IdField label="Id" name="id" required hint="What your code calls it. It cannot change." />}
        <Field label="Name" name="name" defaultValue={board?.name ?? ""} hint="For display. Optional." />
      </div>
      <Readers board={board} />
      {!board && <Rules />}
      {!board && <Calendar chosen={chosenPeriods} onPeriods={setChosenPeriods} onZone={setTypedZone} />}
      <Dates
        board={board}
        zone={board?.timeZone ?? typedZone}
        hasSeasons={(board?.periods ?? chosenPeriods).includes("SEASON")}
      />
      <Limits board={board} />
      {!board && <Teams />}
      {!board && <League />}
    </>
  );
}

function Readers({ board }: Props) {
  return (
    <fieldset>
      <legend>Readers</legend>
      <div class="fields">
        <Select
          label="Visible to"
          name="visibility"
          options={Object.entries(visibilities)}
          initial={board?.visibility ?? "SIGNED_IN"}
        />
        <NumberField
          label="Seconds in a cache"
          name="cacheSeconds"
          step={1}
          min={1}
          max={3600}
          initial={board?.cacheSeconds}
          hint="How long a CDN may keep what anyone can read. Blank: not at all."
        />
      </div>
      <Checkbox
        label="Arrows: keep each entry's rank of yesterday"
        name="rankMovement"
        defaultChecked={board?.rankMovement}
      />
    </fieldset>
  );
}

function Rules() {
  return (
    <fieldset>
      <legend>Ranking</legend>
      <div class="fields">
        <Select label="A new score" name="operator" options={Object.entries(operators)} />
        <Select label="Order" name="order" options={enumOptions(orders)} />
        <Select label="Ties" name="ties" options={Object.entries(tieRules)} />
      </div>
      <details>
        <summary>Tiebreakers, which separate equal scores</summary>
        {[1, 2, 3].map((number) => (
          <div key={number} class="fields">
            <Field label={`Tiebreaker ${number}`} name="tiebreaker" />
            <Select label={`Order of tiebreaker ${number}`} name="tiebreakerOrder" options={enumOptions(orders)} />
          </div>
        ))}
      </details>
    </fieldset>
  );
}

type CalendarProps = { chosen: string[]; onPeriods: (periods: string[]) => void; onZone: (zone: string) => void };

function Calendar({ chosen, onPeriods, onZone }: CalendarProps) {
  return (
    <fieldset onInput={({ currentTarget: { form } }) => form && onPeriods(new Values(form).all("period"))}>
      <legend>Periods</legend>
      <div class="fields">
        <Select
          label="Main period"
          name="period"
          options={enumOptions(periods)}
          hint="Shown by default, and played by a league."
        />
        <fieldset class="checks">
          <legend>Scores also count toward</legend>
          {periods.map((period) => (
            <Checkbox key={period} label={formatEnum(period)} name="period" value={period} />
          ))}
        </fieldset>
      </div>
      <div class="fields">
        {chosen.includes("SEASON") && (
          <NumberField label="Days in a season" name="seasonDays" step={1} min={2} max={366} required initial={28} />
        )}
        {chosen.includes("ROLLING") && (
          <NumberField
            label="Days in a rolling window"
            name="rollingDays"
            step={1}
            min={2}
            max={31}
            required
            initial={7}
            hint="Today included. Each score is stored once for each of them."
          />
        )}
      </div>
      <div class="fields">
        <IdField
          label="Time zone"
          name="timeZone"
          list="zones"
          required
          defaultValue="UTC"
          onInput={(event) => onZone(event.currentTarget.value.trim())}
        />
        <datalist id="zones">
          {Intl.supportedValuesOf("timeZone").map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
        <NumberField label="Days start at hour" name="dayStartsAtHour" step={1} min={0} max={23} initial={0} />
        <Select label="Weeks start on" name="weekStartsOn" options={enumOptions(weekdays)} />
      </div>
    </fieldset>
  );
}

function Dates({ board, zone, hasSeasons }: Props & { zone: string; hasSeasons: boolean }) {
  const hasBegun = board && board.status !== "UPCOMING";
  const startHint = hasSeasons ? "Seasons are counted from this day." : "Blank: at once.";
  const becomesFinal = board?.finalAfterSeconds != null;
  return (
    <fieldset>
      <legend>Dates</legend>
      <div class="fields">
        <TimeField
          label="Starts"
          name="startsAt"
          zone={zone}
          initial={board?.startsAt}
          disabled={hasBegun}
          required={hasSeasons}
          hint={hasBegun ? "Fixed, since it has begun." : startHint}
        />
        <TimeField label="Ends" name="endsAt" zone={zone} initial={board?.endsAt} hint="Blank: never." />
      </div>
      <div class="fields">
        <DurationField
          label="Final after"
          name="finalAfterSeconds"
          initial={board?.finalAfterSeconds}
          disabled={becomesFinal}
          hint={`How long ended standings take late scores and corrections. ${
            becomesFinal ? "Fixed, since it was set." : "Can be set once. Blank: never final."
          }`}
        />
        <DurationField
          label="Retention"
          name="retentionSeconds"
          initial={board?.retentionSeconds}
          hint="How long ended standings are kept. This long after its end, the whole leaderboard is deleted. Blank: for good."
        />
      </div>
    </fieldset>
  );
}

function Limits({ board }: Props) {
  return (
    <fieldset>
      <legend>Limits</legend>
      <div class="fields">
        <NumberField label="Lowest score" name="min" initial={board?.limits?.min} />
        <NumberField label="Highest score" name="max" initial={board?.limits?.max} />
        <NumberField label="Scores a minute, per user" name="perMinute" step={1} initial={board?.limits?.perMinute} />
      </div>
      <Checkbox label="Users may submit their own scores" name="clientWrites" defaultChecked={board?.clientWrites} />
    </fieldset>
  );
}

function Teams() {
  return (
    <fieldset>
      <legend>Teams</legend>
      <IdField
        label="Team prefix"
        name="teamPrefix"
        hint="A user's team is their segment that starts with this, such as “guild:”. Only where scores are added. Blank: no teams."
      />
    </fieldset>
  );
}

function League() {
  return (
    <fieldset>
      <legend>League</legend>
      <LinesField label="Tiers" name="tiers" hint="One on each line, lowest first. Blank: no league." />
      <div class="fields">
        <NumberField label="Seats in a cohort" name="size" step={1} required initial={30} />
        <NumberField label="Promoted" name="promote" step={1} required initial={5} />
        <NumberField label="Demoted" name="demote" step={1} required initial={5} />
      </div>
    </fieldset>
  );
}

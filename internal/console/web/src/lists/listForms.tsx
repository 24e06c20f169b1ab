import { request } from "../api/request";
import { formatCount, formatId } from "../format";
import {
  ConfigureHistoryListDocument,
  type ConfigureHistoryListInput,
  HistoryListDocument,
  type ListFragment,
} from "../generated";
import { go } from "../place";
import { formatDuration } from "../time";
import { ActionForm } from "../ui/ActionForm";
import { confirm } from "../ui/Dialog";
import { DurationField, IdField, NumberField } from "../ui/fields";
import { type Outcome, warning } from "../ui/Notice";
import type { Values } from "../ui/values";

const defaultCapacity = 1000;

function Settings({ list }: { list?: ListFragment }) {
  return (
    <>
      <NumberField
        label="Capacity"
        name="capacity"
        min={1}
        step={1}
        initial={list?.capacity}
        hint={`The most views kept for each user. Blank: ${formatCount(defaultCapacity, "view")}.`}
      />
      <DurationField
        label="Retention"
        name="retentionSeconds"
        initial={list?.retentionSeconds}
        hint="Older views disappear. Blank: they stay."
      />
      <NumberField
        label="Popular days"
        name="popularDays"
        min={1}
        max={31}
        step={1}
        initial={list?.popularDays}
        hint="Counts each item's viewers over this many days, from 1 to 31. Blank: nothing is counted."
      />
    </>
  );
}

function edits(id: string, values: Values) {
  const input = {
    id,
    capacity: values.ifEdited("capacity", values.number("capacity")),
    retentionSeconds: values.ifEdited("retentionSeconds", values.seconds("retentionSeconds")),
    popularDays: values.ifEdited("popularDays", values.number("popularDays")),
  };
  return { input };
}

export function NewListForm() {
  // The one mutation both creates and changes a list.
  async function refuseIfTaken(values: Values) {
    const result = await request(HistoryListDocument, { id: values.id("id") });
    const taken = result.data?.historyList;
    return taken ? { problem: `The list ${formatId(taken.id)} exists already. Edit it in its row.` } : result;
  }

  return (
    <ActionForm
      label="Create"
      document={ConfigureHistoryListDocument}
      readFirst={refuseIfTaken}
      variables={(values) => edits(values.id("id"), values)}
      done={({ configureHistoryList: { list } }) => {
        go({ page: "lists", id: list.id });
        return `Created the list ${formatId(list.id)}.`;
      }}
    >
      <IdField label="Id" name="id" required autofocus hint="A list cannot be renamed or deleted." />
      <Settings />
    </ActionForm>
  );
}

export function EditListForm({ list }: { list: ListFragment }) {
  async function readFirst(values: Values) {
    const { data, problem } = await request(HistoryListDocument, { id: list.id });
    const stored = data?.historyList;
    if (!stored) return { problem: problem ?? `There is no list ${formatId(list.id)}.` };
    const losses = lossesBy(edits(list.id, values).input, stored);
    return (await confirm(`Change the list ${formatId(list.id)}?`, losses)) ? { data: stored } : {};
  }

  return (
    <ActionForm
      label="Save"
      document={ConfigureHistoryListDocument}
      readFirst={readFirst}
      variables={(values) => edits(list.id, values)}
      done={({ configureHistoryList }, _, stored) => outcome(stored, configureHistoryList.list)}
    >
      <Settings list={list} />
    </ActionForm>
  );
}

function outcome(before: ListFragment, after: ListFragment): Outcome {
  const name = `the list ${formatId(after.id)}`;
  const isSame = JSON.stringify(before) === JSON.stringify(after);
  return isSame ? warning(`Nothing to change in ${name}.`) : `Saved the settings of ${name}.`;
}

function lossesBy(input: ConfigureHistoryListInput, stored: ListFragment): string[] {
  const { capacity = stored.capacity, retentionSeconds, popularDays = stored.popularDays } = input;
  const kept = capacity ?? defaultCapacity;
  const losses = [];
  if (kept < stored.capacity) losses.push(`Every user loses all but their newest ${formatCount(kept, "view")}.`);
  if (retentionSeconds && retentionSeconds < (stored.retentionSeconds ?? Number.POSITIVE_INFINITY)) {
    losses.push(`Every user loses their views that are older than ${formatDuration(retentionSeconds)}.`);
  }
  if (stored.popularDays && popularDays !== stored.popularDays) losses.push("The counts of viewers so far are lost.");
  return losses;
}

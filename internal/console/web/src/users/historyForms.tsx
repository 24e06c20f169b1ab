import { formatCount, formatId, formatName, type Named } from "../format";
import {
  ClearHistoryDocument,
  RecordViewDocument,
  type RecordViewInput,
  type RecordViewMutation,
  RemoveViewsDocument,
  SetHistoryPausedDocument,
} from "../generated";
import { browserZone, formatTime, shift } from "../time";
import { ActionForm } from "../ui/ActionForm";
import { Checkbox, Field, IdField, TimeField } from "../ui/fields";
import { type Outcome, warning } from "../ui/Notice";

type Whose = { user: Named; listId: string };

function nameOfList({ user, listId }: Whose): string {
  return `the list ${formatId(listId)} of ${formatName(user)}`;
}

function ForGood() {
  return <Checkbox label="Also ignore such views if another device syncs them later" name="forGood" defaultChecked />;
}

type Recorded = NonNullable<RecordViewMutation["recordView"]>;

function outcomeOfView(whose: Whose, input: RecordViewInput, { view, history }: Recorded): Outcome {
  const item = formatName({ id: String(input.itemId), name: view?.item?.title });
  const list = nameOfList(whose);
  if (!view && history.paused) return warning(`${item} was not added to ${list}, as their history is paused.`);
  if (!view) {
    return warning(`${item} does not show in ${list}: the item is hidden, or the view is too old or was removed.`);
  }
  const at = formatTime(view.viewedAt, browserZone);
  if (input.viewedAt && Date.parse(view.viewedAt) > Date.parse(input.viewedAt)) {
    const metadata = input.metadata && input.metadata === view.metadata ? " It has the metadata that you gave." : "";
    return warning(`${item} has a newer view in ${list}, which stays: ${at}.${metadata}`);
  }
  return `${item} is in ${list}, viewed ${at}.`;
}

export function AddViewForm(whose: Whose) {
  return (
    <ActionForm
      label="Add"
      document={RecordViewDocument}
      variables={(values) => ({
        input: {
          userId: whose.user.id,
          listId: whose.listId,
          itemId: values.id("itemId"),
          viewedAt: values.instant("viewedAt", browserZone),
          metadata: values.text("metadata"),
        },
      })}
      done={({ recordView }, { input }) => outcomeOfView(whose, input, recordView)}
    >
      <IdField label="Item id" name="itemId" required autofocus />
      <TimeField label="Viewed at" name="viewedAt" zone={browserZone} hint="Blank: now." />
      <Field label="Metadata" name="metadata" hint="Blank: an earlier view's stays." />
    </ActionForm>
  );
}

export function RemoveViewForm({ item, ...whose }: Whose & { item: Named }) {
  return (
    <ActionForm
      label="Remove"
      danger
      document={RemoveViewsDocument}
      variables={(values) => ({
        input: { userId: whose.user.id, listId: whose.listId, itemIds: [item.id], forGood: values.checked("forGood") },
      })}
      done={({ removeViews }) =>
        removeViews.removedCount
          ? `Removed ${formatName(item)} from ${nameOfList(whose)}.`
          : warning(`${formatName(item)} had gone from ${nameOfList(whose)} already.`)
      }
    >
      <p>This one view goes from {nameOfList(whose)}.</p>
      <ForGood />
    </ActionForm>
  );
}

/** It clears up to `now`, so that neither a slow operator nor a second press takes views that came later. */
export function ClearForm({ count, now, ...whose }: Whose & { count: number; now: string }) {
  return (
    <ActionForm
      label="Clear"
      danger
      document={ClearHistoryDocument}
      variables={(values) => ({
        input: {
          userId: whose.user.id,
          listId: whose.listId,
          until: shift(now, 1),
          forGood: values.checked("forGood"),
        },
      })}
      done={({ clearHistory }) =>
        clearHistory.removedCount
          ? `Cleared ${nameOfList(whose)}: ${formatCount(clearHistory.removedCount, "view")} went.`
          : warning(`No view was left to clear in ${nameOfList(whose)}.`)
      }
    >
      <p>
        This deletes {formatCount(count, "view")} from {nameOfList(whose)}, and any views of hidden items. They cannot
        be brought back.
      </p>
      <ForGood />
    </ActionForm>
  );
}

export function PauseForm({ user, paused }: { user: Named; paused: boolean }) {
  return (
    <ActionForm
      label={paused ? "Pause" : "Resume"}
      document={SetHistoryPausedDocument}
      variables={() => ({ input: { userId: user.id, paused } })}
      done={() => `The history of ${formatName(user)} is ${paused ? "paused" : "recording"}.`}
    >
      <p>
        {paused ? "No list records their views until you, or they, resume." : "Every list records their views again."}
      </p>
    </ActionForm>
  );
}

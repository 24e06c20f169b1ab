import { formatName, type Named } from "../format";
import { EraseUserDocument, ExportUserDocument } from "../generated";
import { ActionForm } from "../ui/ActionForm";
import { DialogButton } from "../ui/Dialog";

export function UserData({ user }: { user: Named }) {
  const variables = () => ({ userId: user.id });
  return (
    <section class="card" aria-labelledby="data">
      <div class="heading">
        <h2 id="data">All their data</h2>
        <div class="actions">
          <DialogButton label="Export…" title={`Export ${formatName(user)}`}>
            <ActionForm
              label="Download"
              document={ExportUserDocument}
              variables={variables}
              done={({ exportUser }) => {
                const name = `user-${user.id.replace(/[^\w-]/g, "_")}.jsonl`;
                download(name, exportUser);
                return `Exported the data of ${formatName(user)} as ${name}.`;
              }}
            >
              <p>The file holds all that erasing would remove, with the reasons for any bans and hidings.</p>
            </ActionForm>
          </DialogButton>
          <DialogButton label="Erase…" title={`Erase ${formatName(user)}?`}>
            <ActionForm
              label="Erase for good"
              danger
              document={EraseUserDocument}
              repeatTakes="all that was stored about them since"
              variables={variables}
              done={() => `Erased all data of ${formatName(user)}.`}
            >
              <p>These go, and cannot be brought back:</p>
              <ul>
                <li>Their profile</li>
                <li>Their views in every list</li>
                <li>Their entries in all standings of every leaderboard, and their rows in final results</li>
                <li>Their bans, hidings, seats and tiers</li>
              </ul>
              <p class="muted">Close their account in your application first, or their token can store data again.</p>
            </ActionForm>
          </DialogButton>
        </div>
      </div>
    </section>
  );
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/jsonl" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

import { formatName, type Named } from "../format";
import { EraseUserDocument, ExportUserDocument } from "../generated";
import { ActionForm } from "../ui/ActionForm";
import { DialogButton } from "../ui/Dialog";
import { warning } from "../ui/Notice";

export function UserData({ user }: { user: Named }) {
  const variables = () => ({ userId: user.id });
  const nothingStored = `nothing is stored about ${formatName(user)}. Check the id.`;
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
                if (isEmpty(exportUser)) return warning(`There is no file, as ${nothingStored}`);
                const name = fileNameOf(user.id);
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
              done={({ eraseUser }) =>
                eraseUser.found
                  ? `Erased all data of ${formatName(user)}.`
                  : warning(`There was nothing to erase, as ${nothingStored}`)
              }
            >
              <p>These go, and cannot be brought back:</p>
              <ul>
                <li>Their profile</li>
                <li>Their views in every list</li>
                <li>Their entries in all standings of every leaderboard, and their rows in final results</li>
                <li>Their segments, bans, hidings, seats and tiers</li>
              </ul>
              <p class="muted">Close their account in your application first, or their token can store data again.</p>
            </ActionForm>
          </DialogButton>
        </div>
      </div>
    </section>
  );
}

/** An export's last line counts its records. */
function isEmpty(lines: string): boolean {
  return JSON.parse(lines.trimEnd().split("\n").at(-1) ?? "").end.records === 0;
}

/** What a browser would replace is escaped as in a URL, so that two users never share a name. */
function fileNameOf(userId: string): string {
  const escaped = userId.replace(/[^\p{L}\p{M}\p{N}_@.+-]/gu, (character) =>
    Array.from(new TextEncoder().encode(character), (byte) => `%${byte.toString(16).padStart(2, "0")}`).join(""),
  );
  return `user-${escaped}.jsonl`;
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/jsonl" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

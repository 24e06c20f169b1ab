/** Heads a table's column of small buttons. */
export function ActionsHeading() {
  return (
    <th class="action">
      <span class="unseen">Actions</span>
    </th>
  );
}

/** A page that has nothing to show yet. */
export function Placeholder({ title, text = "Loading…" }: { title: string; text?: string }) {
  return (
    <>
      <h1>{title}</h1>
      <p className="card empty">{text}</p>
    </>
  );
}

import { serverUrl } from "../api/client";

export function Picture({ url }: { url: string | null | undefined }) {
  // The sample data's images are paths on the Topmost server.
  const src = url && URL.parse(url, serverUrl)?.href;
  return src ? <img className="picture" src={src} alt="" loading="lazy" /> : <span className="picture" />;
}

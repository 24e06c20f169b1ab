import { serverUrl } from "./client";

export function Picture({ url }: { url: string | null | undefined }) {
  // The sample data's images are paths on the Topmost server.
  const src = url?.startsWith("/") ? new URL(url, serverUrl).href : url;
  return src ? <img className="picture" src={src} alt="" loading="lazy" /> : <span className="picture" />;
}

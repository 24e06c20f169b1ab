import { useEffect, useEffectEvent, useRef } from "react";

/** Ends a list that has more, and calls `onSeen` when it is about to scroll into view. */
export function LoadMore({ onSeen }: { onSeen: () => void }) {
  const marker = useRef<HTMLParagraphElement>(null);
  const seen = useEffectEvent(onSeen);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && seen(), {
      rootMargin: "200px",
    });
    if (marker.current) observer.observe(marker.current);
    return () => observer.disconnect();
  }, []);

  return (
    <p ref={marker} className="empty">
      Loading more…
    </p>
  );
}

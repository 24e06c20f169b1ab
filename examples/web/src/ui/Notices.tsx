import { makeVar } from "@apollo/client";
import { useReactiveVar } from "@apollo/client/react";
import { useEffect } from "react";

const notices = makeVar<{ text: string }[]>([]);

/** Shows a text at the top of the window, for as long as the caller passes it and stays mounted. */
export function useNotice(text: string | undefined) {
  useEffect(() => {
    if (!text) return;
    const notice = { text };
    notices([...notices(), notice]);
    return () => {
      notices(notices().filter((other) => other !== notice));
    };
  }, [text]);
}

export function Notices() {
  const texts = new Set(useReactiveVar(notices).map(({ text }) => text));
  return (
    <div className="notices">
      {[...texts].map((text) => (
        <p key={text} role="alert" className="notice">
          {text}
        </p>
      ))}
    </div>
  );
}

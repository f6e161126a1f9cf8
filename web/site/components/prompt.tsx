/** The text field in which a move is typed. The app handles its Enter and Esc. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlayView } from "../../../src/app/view.ts";
import { useSend } from "../send.ts";

export function Prompt(
  { prompt, inert }: { prompt: Required<PlayView>["prompt"]; inert: boolean },
) {
  const send = useSend();
  const field = useRef<HTMLInputElement>(null);
  // It takes the focus as it opens, and again when a menu over it has closed.
  useLayoutEffect(() => field.current!.focus(), [inert]);
  return (
    <label class="prompt">
      {prompt.label}
      <input
        ref={field}
        value={prompt.text}
        maxLength={prompt.length}
        data-starts={prompt.starts}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        onInput={(event) => send({ type: "text", text: event.currentTarget.value })}
        // The next move's first letter may come before the next frame has emptied the field.
        onKeyDown={(event) => event.key === "Enter" && (event.currentTarget.value = "")}
      />
    </label>
  );
}

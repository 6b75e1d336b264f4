import { type ComponentProps, useRef } from "react";
import { Button } from "../design/index.ts";

interface OpenButtonProps extends ComponentProps<typeof Button> {
  accept?: string;
  onFile(file: File): void;
}

/** A button that asks for a file. */
export function OpenButton({ accept, onFile, ...rest }: OpenButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="open" onClick={() => input.current?.click()} {...rest} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // So that the same file can be chosen again.
          target.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}

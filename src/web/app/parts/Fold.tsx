import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

/** A section that costs nothing until it is opened. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

// The only place where markup is put into the page as it is. It comes from the engine, which escapes users' text.

import type { JSX } from "preact";

export function Picture({ svg, class: name = "picture" }: { svg: string; class?: string }): JSX.Element {
  return <span class={name} dangerouslySetInnerHTML={{ __html: svg }} />;
}

export function Shapes({ svg }: { svg: string }): JSX.Element {
  return <g dangerouslySetInnerHTML={{ __html: svg }} />;
}

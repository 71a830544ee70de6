// What a first visit offers.

import farmers from "../examples/farmers.carc";
import flight from "../examples/flight.carc";
import tie from "../examples/tie.carc";
import type { Contents } from "./link.ts";
import { t } from "./words.ts";

export const EMPTY: Contents = { text: 'scenario "My ruling" {\n}\n', rules: ["", ""] };

export function examples(): (Contents & { question: string })[] {
  return [
    { question: t("Two knights share a city. Who scores?"), text: tie, rules: ["", ""] },
    { question: t("Can a monk flee from the plague?"), text: flight, rules: ["", ""] },
    {
      question: t("How did farmers score in the first edition?"),
      text: farmers,
      rules: ["", "rule base.farms = first-edition\n"],
    },
  ];
}

// Passing a table on.

import { button, fill, h } from "./dom.js";
import { tableLink } from "./our-table.js";

/** Copy the text, and say so in the element `said`. */
export async function copy(text, said) {
  try {
    await navigator.clipboard.writeText(text);
    fill(said, "Copied.");
  } catch {
    // There is no clipboard on plain HTTP, such as a laptop serving the table's phones.
    const box = h("input", { readonly: true, value: text, "aria-label": "Text to copy" });
    fill(said, "Copy this:", box);
    box.select();
  }
}

/** Opens the phone's share sheet where there is one, and otherwise copies the link. */
export function shareButton(state, said) {
  const share = () => {
    const fragment = tableLink(state());
    if (!fragment) return fill(said, "This log is too long for a link. Send its text, or only the hand in dispute.");
    const url = new URL(fragment, location).href;
    if (!navigator.share) return copy(url, said);
    navigator.share({ url }).catch((error) => error.name === "AbortError" || copy(url, said));
  };
  return button(navigator.share ? "Share link" : "Copy link", share, ".primary");
}

// Following the page's address, keeping it up to date, and passing it on.

import { button, fill, h } from "./dom.js";
import { readLink, writeLink } from "./link.js";
import { tableLink } from "./our-table.js";

/** Where a link that cannot be opened is explained. */
export const linkProblem = h("p.problem", { role: "alert", hidden: true });

/** Calls `open` with the address's state, now and whenever another link is opened in this tab. */
export function followLinks(open) {
  const follow = (first) => {
    const link = readLink(location.hash);
    if (!link && !first && location.hash) return; // a heading on this page
    open({ log: "", rules: "", ...link });
    fill(linkProblem, link?.problem).hidden = !link?.problem;
  };
  addEventListener("hashchange", () => follow(false));
  follow(true);
}

const address = (fragment) => location.href.split("#")[0] + fragment;

/** Put the state in the address. As a new `step`, it leaves the old one for the Back button. */
export function remember(state, { step = false } = {}) {
  linkProblem.hidden = true;
  const fragment = ((state.log || state.rules) && writeLink(state)) || "";
  history[step ? "pushState" : "replaceState"](null, "", address(fragment));
}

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
    const url = address(fragment);
    if (!navigator.share) return copy(url, said);
    navigator.share({ url }).catch((error) => error.name === "AbortError" || copy(url, said));
  };
  return button(navigator.share ? "Share link" : "Copy link", share, ".primary");
}

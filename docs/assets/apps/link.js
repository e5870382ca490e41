// A page's state in its address: #log=…&rules=…&v=1. docs/referee.md gives the form.
// Links outlive releases: a new form needs a new version, and version 1 must always be read.

export const LONGEST_LINK = 64_000;
const FIELDS = ["log", "rules", "names", "theirs"];
const ASK_AGAIN = "Ask for it to be sent again.";

/** The fragment for a state, or null if it would be too long to read back. */
export function writeLink(state) {
  const fields = FIELDS.filter((key) => state[key]).map((key) => [key, state[key]]);
  // The version comes last, so that a link that was cut short can be told. Apps cut a link at a * too.
  const text = String(new URLSearchParams([...fields, ["v", "1"]])).replaceAll("*", "%2A");
  return text.length > LONGEST_LINK ? null : `#${text}`;
}

/** `{log, rules}`, with any `names` and `theirs`; or `{problem}`; or null if the fragment is no link, but at most a place on the page. */
export function readLink(fragment) {
  const text = fragment.replace(/^#/, "");
  if (!text.includes("=")) return null;
  if (text.length > LONGEST_LINK) {
    return {
      problem: `This link is too long to open: the limit is ${LONGEST_LINK.toLocaleString("en-GB")} characters.`,
    };
  }
  const fields = new Map();
  for (const part of text.split("&")) {
    const [key, ...value] = part.split("=");
    if (fields.has(key)) return { problem: `This link is damaged: part of it comes twice. ${ASK_AGAIN}` };
    try {
      fields.set(key, decodeURIComponent(value.join("=").replaceAll("+", " ")));
    } catch {
      return { problem: `This link is damaged, or was cut short. ${ASK_AGAIN}` };
    }
  }
  // A sentence's full stop or bracket is often taken for part of the link that ends it.
  const version = fields.get("v")?.replace(/[.,;:!?)\]'"]+$/, "");
  if (!/^\d+$/.test(version)) return { problem: `This link is damaged, or was cut short. ${ASK_AGAIN}` };
  if (version !== "1")
    return { problem: "This link was made by a newer version of this site, and cannot be opened here." };
  const given = FIELDS.filter((key) => fields.get(key));
  return { log: "", rules: "", ...Object.fromEntries(given.map((key) => [key, fields.get(key)])) };
}

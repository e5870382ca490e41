// Ranks the search index against a question, as president/spec/{vocabulary,asking}.py do for `president explain`.
// The search cannot wait for Python to start, so it has the same steps here. Every table and weight is in the index.

const MOST_RESULTS = 12;
const LONGEST_PHRASE = 8;
// Japanese and Chinese are written without spaces, so each of their characters is a word.
const WORD = /[\u3040-\u9fff]|\d+|(?:(?![\u3040-\u9fff])\p{L})+/gu;

const lookUp = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);
const pairs = (terms) => terms.slice(1).map((term, at) => `${terms[at]} ${term}`);

function words({ suffixes, digits }, text) {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\d)['’]?s\b/g, "");
  return (plain.match(WORD) ?? []).map((word) => {
    const suffix = suffixes.find((each) => word.endsWith(each) && word.length - each.length >= 3) ?? "";
    const stem = word.slice(0, word.length - suffix.length).replace(/(?<=...)e+$|(?<=.([a-z]))\1$/, "");
    return lookUp(digits, stem) ?? stem;
  });
}

function terms({ meanings, stopStems }, stems) {
  const found = [];
  for (let at = 0, size; at < stems.length; at += size) {
    const meaning = () => lookUp(meanings, stems.slice(at, at + size).join(" "));
    size = Math.min(LONGEST_PHRASE, stems.length - at);
    while (size > 1 && !meaning()) size--;
    if (meaning() || !stopStems.includes(stems[at])) found.push(meaning() ?? stems[at]);
  }
  return found;
}

/** How much of the question an entry covers, lessened by how much of this title the question leaves out. */
function score({ weights, inText, inOrder }, asked, title, text) {
  const weight = (some) => [...new Set(some)].reduce((sum, term) => sum + (lookUp(weights, term) ?? weights[""]), 0);
  const inTitle = weight(asked.filter((term) => title.includes(term)));
  const elsewhere = weight(asked.filter((term) => text.includes(term) && !title.includes(term)));
  const followers = new Set(pairs(asked).filter((pair) => pairs(title).includes(pair))).size;
  const covered = (inTitle + inText * elsewhere) / weight(asked);
  return covered * (0.7 + (0.3 * inTitle) / (weight(title) || 1) + inOrder * followers);
}

function ranked(index, stems) {
  const asked = terms(index, stems);
  const spoken = ` ${stems.join(" ")} `;
  return index.entries
    .filter(({ name }) => !name || spoken.includes(` ${name} `))
    .map((entry) => ({
      ...entry,
      fit: Math.max(...entry.titles.map((title) => score(index, asked, title, entry.terms))),
    }))
    .filter(({ fit, standing, isPage }) => (isPage ? fit : fit * standing) >= index.leastScore)
    .sort((a, b) => b.fit * b.standing - a.fit * a.standing);
}

/** The commonest term that a word is the start of, or that it is one slip away from. */
function meantBy({ weights }, word) {
  const lessOne = (text) => [text, ...[...text].map((_, at) => text.slice(0, at) + text.slice(at + 1))];
  const isSlip = (term) => word.length > 4 && lessOne(term).some((each) => lessOne(word).includes(each));
  const near = Object.keys(weights).filter((term) => word.length > 2 && (term.startsWith(word) || isSlip(term)));
  return near.sort((a, b) => weights[a] - weights[b])[0] ?? word;
}

/** The best entries for a question, one for each address. An id, a name or a heading comes first, however it is spaced. */
export function find(index, question) {
  const letters = question
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
  const stems = words(index, question);
  const exact = index.entries.filter((entry) => entry.exact.includes(letters));
  let found = [...exact, ...ranked(index, stems)];
  if (!found.length && stems.length) found = ranked(index, [...stems.slice(0, -1), meantBy(index, stems.at(-1))]);
  return found.filter((entry, at) => found.findIndex(({ url }) => url === entry.url) === at).slice(0, MOST_RESULTS);
}

// Ranks the entries of the search index against a question.

const MOST_RESULTS = 12;
const terms = (text) => text.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];

export function finder({ entries }) {
  const fields = entries.map(({ names, title, text }) => [text, title, names.join(" ")].map(terms));
  return (question) => {
    const asked = terms(question);
    const score = (index) =>
      asked.reduce((sum, term) => sum + 3 ** fields[index].findLastIndex((each) => each.includes(term)) - 1 / 3, 0);
    return entries
      .map((entry, index) => ({ ...entry, score: score(index) }))
      .filter((entry) => entry.score > 0.5)
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_RESULTS);
  };
}

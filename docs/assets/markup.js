// Making elements. A string always becomes text: nothing here is parsed as HTML.

/** The element for a piece of president/rulebook/markup.py. */
export function build([tag, attributes, children]) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.map((child) => (typeof child === "string" ? child : build(child))));
  return node;
}

export const element = (tag, className = "", text = "") => build([tag, className ? { class: className } : {}, [text]]);

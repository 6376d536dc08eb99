// Small things that every part of the page needs.

export const byId = (id) => document.getElementById(id);
export const stamp = (template) => byId(template).content.firstElementChild.cloneNode(true);
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const worded = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");

/** Give a select these [value, text] options. One that has them already is left alone, as it may be open. */
export function offer(select, options) {
  if (same([...select.options].map((option) => [option.value, option.text]), options)) return;
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
}

export function download(href, name = "") {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** A value that outlasts a reload, where the browser allows that. */
export function kept(storage, key) {
  return {
    read() {
      try {
        const { format, value } = JSON.parse(window[storage].getItem(key));
        return format === 1 ? value : null;
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        window[storage].setItem(key, JSON.stringify({ format: 1, value }));
      } catch {
        // The page works without it.
      }
    },
  };
}

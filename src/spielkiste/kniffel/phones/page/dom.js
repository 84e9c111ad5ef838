// Builds elements. Words only ever become text nodes, so a name can never be markup.

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      node.addEventListener(name.slice(2), value);
    } else if (value !== false && value !== undefined) {
      node.setAttribute(name, value === true ? "" : value);
    }
  }
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export function picture(name, className = "") {
  return element("img", { src: `pictures/${name}.webp`, alt: "", class: className });
}

export function button(id, attributes, ...children) {
  return element("button", { type: "button", id, ...attributes }, ...children);
}

export function iconButton(id, icon, label, attributes) {
  return button(id, attributes, picture(`icon-${icon}`, "icon"), element("span", {}, label));
}

export function filledIn(template, values) {
  return template.replace(/{(\w+)}/g, (_whole, key) => values[key]);
}

export function speak(words) {
  const spoken = document.getElementById("spoken");
  if (spoken.textContent !== words) spoken.textContent = words;
}

export function playSound(name) {
  new Audio(`sounds/${name}.mp3`).play().catch(() => {}); // a phone may not allow it, and the game does not need it
}

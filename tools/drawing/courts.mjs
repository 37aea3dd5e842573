// Prints the cards of @letele/playing-cards, which are React components, as JSON of SVG texts.
import { readFileSync } from "node:fs";

const KEPT = ["viewBox", "preserveAspectRatio", "patternUnits"];
const attribute = (name) =>
  KEPT.includes(name) ? name : name.replace(/^(xlink|xmlns)(?=[A-Z])/, "$1:").replace(/(?<!:)[A-Z]/g, "-$&").toLowerCase();

globalThis._extends = Object.assign;
globalThis.React = {
  createElement(tag, props, ...children) {
    const given = Object.entries(props ?? {}).filter(([, value]) => value !== undefined);
    return `<${tag} ${given.map(([name, value]) => `${attribute(name)}="${value}"`).join(" ")}>${children.join("")}</${tag}>`;
  },
};

const source = readFileSync(0, "utf8").replace(/^import .*$/gm, "");
const cards = await import(`data:text/javascript,${encodeURIComponent(source)}`);
console.log(JSON.stringify(Object.fromEntries(Object.entries(cards).map(([name, draw]) => [name, draw({})]))));

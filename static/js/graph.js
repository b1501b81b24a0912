// Lays out the cards of a <task-graph> with dagre, and draws the arrows between them.
// A card's data-after lists the arrows that end at it, each as the other card's place in the list and a kind.

import { graphlib, layout } from "../vendor/dagre-3.1.5.esm.js";

function svg(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const each of Object.entries(attributes)) element.setAttribute(...each);
  return element;
}

const size = (card) => ({ width: card.offsetWidth, height: card.offsetHeight });

/** From the right side of one card to the left of the other, by way of the points that dagre kept clear. */
function arrow(from, to, { points, kind }) {
  const end = { x: to.x - to.width / 2 - 7, y: to.y };
  const stops = [{ x: from.x + from.width / 2, y: from.y }, ...(points.length > 3 ? points.slice(1, -1) : []), end];
  const curves = stops.slice(1).map(({ x, y }, index) => {
    const middle = (stops[index].x + x) / 2;
    return `C${middle},${stops[index].y} ${middle},${y} ${x},${y}`;
  });
  const group = svg("g", { class: `arrow ${kind}` });
  group.append(svg("path", { d: `M${stops[0].x},${stops[0].y}${curves.join("")}` }), svg("polygon", { points: `${end.x},${end.y - 4} ${end.x + 7},${end.y} ${end.x},${end.y + 4}` }));
  return group;
}

customElements.define("task-graph", class extends HTMLElement {
  connectedCallback() {
    const list = this.querySelector("ol");
    const cards = [...list.children];
    const graph = new graphlib.Graph().setGraph({ rankdir: "LR", nodesep: 12, edgesep: 10, ranksep: 56, marginx: 4, marginy: 4 });
    cards.forEach((card, place) => {
      for (const [first, kind] of card.dataset.after.split(" ").filter(Boolean).map((each) => each.split(":"))) {
        graph.setEdge(first, `${place}`, { kind, weight: kind === "chain" ? 10 : 1 });
      }
    });
    if (!graph.edgeCount()) return;
    // Cards with no arrow stay in a grid below, as they would otherwise make one very long column.
    const loose = list.insertAdjacentElement("afterend", document.createElement("ol"));
    loose.append(...cards.filter((_, place) => !graph.hasNode(`${place}`)));
    list.classList.add("drawn");
    for (const place of graph.nodes()) graph.setNode(place, size(cards[place]));
    layout(graph);
    for (const place of graph.nodes()) {
      const { x, y, width, height } = graph.node(place);
      Object.assign(cards[place].style, { left: `${x - width / 2}px`, top: `${y - height / 2}px` });
    }
    const { width, height } = graph.graph();
    Object.assign(list.style, { width: `${width}px`, height: `${height}px` });
    const arrows = svg("svg", { width, height, "aria-hidden": true });
    arrows.append(...graph.edges().map((edge) => arrow(graph.node(edge.v), graph.node(edge.w), graph.edge(edge))));
    this.prepend(arrows);
  }
});

// A report lists each table in words. Where scripts run, real cards take that list's place.

import { legendSign } from "./marks.js";
import { CardTable } from "./table.js";

for (const figure of document.querySelectorAll(".ct-figure")) {
  const marks = [];
  for (const line of figure.querySelectorAll("[data-route]")) {
    const [kind, route] = [line.dataset.kind, JSON.parse(line.dataset.route)];
    line.insertAdjacentHTML("afterbegin", legendSign(kind));
    if (route) marks.push({ ...route, kind });
  }
  const table = Object.assign(document.createElement("div"), { className: "ct-still" });
  figure.querySelector(".scroll").replaceWith(table);
  new CardTable(table).show(JSON.parse(figure.dataset.scene), { marks });
}

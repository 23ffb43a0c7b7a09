// Fits the bar of buttons to the screen. The same elements serve every layout.

import { all, byId } from "../dom.js";

// The same sizes as in page.css.
const small = matchMedia("(width < 62.5em), (height < 480px)");

export function fitBar() {
  const folding = all("[data-folds-into]").map((element) => {
    const home = document.createComment("");
    element.before(home);
    return { element, home };
  });
  const fold = () => {
    for (const { element, home } of folding) {
      if (!small.matches) home.after(element);
      else byId(`${element.dataset.foldsInto}`).append(element);
    }
    dropLabelsThatDoNotFit();
  };
  small.onchange = fold;
  fold();
  addEventListener("resize", dropLabelsThatDoNotFit);
  document.fonts.addEventListener("loadingdone", dropLabelsThatDoNotFit);
}

/** With long words or large text, an icon alone is better than half a word. */
function dropLabelsThatDoNotFit() {
  const bar = byId("bar");
  document.body.classList.remove("icons-only");
  const overflows = bar.scrollWidth > bar.clientWidth || bar.scrollHeight > bar.clientHeight;
  document.body.classList.toggle("icons-only", overflows);
}

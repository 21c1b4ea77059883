// Shows the spans that match the filter, with their ancestors.
const rows = [...document.querySelectorAll(".span")].reverse().map((element) => ({
  element,
  depth: Number(element.dataset.depth),
  text: `${element.children[0].textContent} ${element.children[1].textContent}`.toLowerCase(),
}));

document.querySelector("input").addEventListener("input", ({ target }) => {
  const wanted = target.value.trim().toLowerCase();
  let shownDepth = 0;
  for (const { element, depth, text } of rows) {
    element.hidden = !(text.includes(wanted) || depth < shownDepth);
    if (!element.hidden) shownDepth = depth;
  }
});

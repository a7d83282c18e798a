// Where the two ends of a drag are.

function centre(el) {
  const { x, y, width, height } = boxOf(el);
  return { x: x + width / 2, y: y + height / 2 };
}

async function bringIntoView(el) {
  const { x, y } = centre(el);
  if (x < 0 || y < 0 || x >= innerWidth || y >= innerHeight || ancestors(el, Infinity).some((at) => hides(at, x, y))) {
    el.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    await api.nextFrame();
  }
  return centre(el);
}

function hides(container, x, y) {
  const { left, right, top, bottom } = boxOf(container);
  return /auto|scroll/.test(styleOf(container).overflow) && (x < left || x > right || y < top || y > bottom);
}

// Where it is in the tree and in the layout, whatever is scrolled.
function position(el) {
  const chain = [el, ...ancestors(el, Infinity)];
  const scrolled = (axis) => chain.slice(1).reduce((sum, at) => sum + at[axis], 0);
  const { x, y } = centre(el);
  return {
    path: chain.map((at) => [...at.parentNode.children].indexOf(at)).slice(0, -1).join(),
    x: x + scrollX + scrolled("scrollLeft"),
    y: y + scrollY + scrolled("scrollTop"),
  };
}

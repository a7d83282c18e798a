// The proportions of an SVG chart's marks, in percent. Each series is measured against itself,
// because the size of the plot depends on the font of the labels around it.

const MARKS = "rect, path, circle, ellipse, polygon, polyline";
const MOST_MARKS = 2000;
const MOST_VALUES = 60;
const STRETCHES_OF_A_LINE = 24;
const ARGUMENTS = { m: 2, l: 2, t: 2, h: 1, v: 1, s: 4, q: 4, c: 6, a: 7 };

const spread = (values) => Math.max(...values) - Math.min(...values);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const centreOf = (box) => ({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 });

function averaged(values, count) {
  if (values.length <= count) return values;
  const edge = (at) => Math.floor((at * values.length) / count);
  return Array.from({ length: count }, (_, at) => mean(values.slice(edge(at), edge(at + 1))));
}

const percents = (values, low, size) => averaged(values, MOST_VALUES).map((value) => Math.round((100 * (value - low)) / size));
const ofLargest = (values) => percents(values, 0, Math.max(...values) || 1);
const ofRange = (values) => percents(values, Math.min(...values), spread(values) > 1 ? spread(values) : Infinity);

// The points at which an outline's segments end. One that ends an arc has its `radius` and `angle`.
function verticesOf(el) {
  if (el.points) return Array.from(el.points, ({ x, y }) => ({ x, y }));
  const vertices = [];
  let [x, y] = [0, 0];
  for (const [, letter, text] of (attribute(el, "d") || "").matchAll(/([mlthvsqca])([^mlthvsqcaz]*)/gi)) {
    const command = letter.toLowerCase();
    const numbers = (text.match(/-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) || []).map(Number);
    for (let at = 0; at + ARGUMENTS[command] <= numbers.length; at += ARGUMENTS[command]) {
      const given = numbers.slice(at, at + ARGUMENTS[command]);
      const [fromX, fromY, relative] = [x, y, letter === command];
      if (command !== "v") x = given.at(command === "h" ? -1 : -2) + (relative ? x : 0);
      if (command !== "h") y = given.at(-1) + (relative ? y : 0);
      const vertex = { x, y };
      if (command === "a" && given[0] > 0) {
        const angle = 2 * Math.asin(Math.min(1, Math.hypot(x - fromX, y - fromY) / (2 * given[0])));
        Object.assign(vertex, { radius: given[0], angle: given[3] ? 2 * Math.PI - angle : angle });
      }
      vertices.push(vertex);
    }
  }
  return vertices;
}

// A line, or the upper edge of an area: its mean height over even stretches, since libraries
// leave out the points that would fall on one pixel.
function lineOf({ vertices, isFilled }) {
  const turn = vertices.findIndex((vertex, at) => at > 0 && vertex.x < vertices[at - 1].x);
  const edge = turn < 0 ? vertices : vertices.slice(0, turn);
  if (edge.length < 2 || vertices.some(({ radius }) => radius)) return null;
  const width = edge.at(-1).x - edge[0].x;
  const slopes = edge.some((vertex, at) => at > 0 && vertex.x !== edge[at - 1].x && vertex.y !== edge[at - 1].y);
  const isWhole = vertices.every(({ x }) => x >= edge[0].x && x <= edge.at(-1).x);
  if (!width || !isWhole || (!slopes && edge.length <= 5) || (isFilled && edge.length < 3)) return null;
  let at = 1;
  const count = 20 * STRETCHES_OF_A_LINE;
  const heights = Array.from({ length: count }, (_, sample) => {
    const x = edge[0].x + (width * (sample + 0.5)) / count;
    while (edge[at].x < x) at++;
    const [from, to] = [edge[at - 1], edge[at]];
    return -(from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x));
  });
  const means = averaged(heights, STRETCHES_OF_A_LINE);
  return percents(means, Math.min(...means), spread(means) > width / 500 ? spread(means) : Infinity);
}

function angleOf({ vertices }) {
  const radius = Math.max(0, ...vertices.map((vertex) => vertex.radius || 0));
  return vertices.reduce((sum, vertex) => sum + (radius && vertex.radius === radius ? vertex.angle : 0), 0);
}

// Marks of one kind, as [name, values] pairs. A legend, and boxes that fit a text, give none.
function seriesOf(marks, labels) {
  const boxes = marks.map(({ box }) => box);
  const [widths, heights] = [boxes.map(widthOf), boxes.map(heightOf)];
  const [sameWidth, sameHeight] = [spread(widths) <= 1.5, spread(heights) <= 1.5];
  const isBeside = (box, label) => Math.abs(centreOf(label).y - centreOf(box).y) < 6 && label.left >= box.right - 2 && label.left < box.right + 30;
  const fits = (box, label) => meets(box, label) && widthOf(label) < widthOf(box) && widthOf(label) > widthOf(box) - 70;
  const all = (test) => boxes.every((box) => labels.some((label) => test(box, label)));
  const [xs, ys] = [boxes.map((box) => centreOf(box).x), boxes.map((box) => -centreOf(box).y)];
  if (sameWidth && sameHeight) return all(isBeside) ? [] : [["x", ofRange(xs)], ["y", ofRange(ys)]];
  const angles = marks.map(angleOf);
  const total = angles.reduce((sum, angle) => sum + angle);
  if (angles.every(Boolean) && total < 2.05 * Math.PI && marks.every(({ vertices, box }) => vertices.some(({ radius }) => radius > Math.min(widthOf(box), heightOf(box)) / 3))) {
    return [["slices", percents(angles, 0, 2 * Math.PI)]];
  }
  if (boxes.every((box) => Math.abs(widthOf(box) - heightOf(box)) < 0.5)) return [["sizes", ofLargest(widths)], ["x", ofRange(xs)], ["y", ofRange(ys)]];
  // In the order in which they stand, and with where they start, for bars that go below zero.
  const along = (side) => boxes.toSorted((a, b) => Math.round(a[side] - b[side]));
  if (sameWidth) return [["bars", signed(along("left"), heightOf, "top", "bottom")]];
  if (all(fits) && !boxes.every((box) => Math.abs(box.left - boxes[0].left) < 1)) return [];
  if (sameHeight) return [["bars", signed(along("top"), widthOf, "right", "left")]];
  return marks.length > 2 && labels.length ? [["areas", ofLargest(boxes.map(areaOf))]] : [];
}

function signed(boxes, sizeOf, tip, foot) {
  const near = (a, b) => Math.abs(a - b) < 1;
  const base = [boxes[0][foot], boxes[0][tip]].find((line) => boxes.every((box) => near(box[foot], line) || near(box[tip], line)));
  const sizes = boxes.map((box) => (base === undefined || near(box[foot], base) ? 1 : -1) * sizeOf(box));
  return percents(sizes, 0, Math.max(...sizes.map(Math.abs)));
}

const isPainted = (paint, opacity) => paint !== "none" && opacity !== "0" && (paint.startsWith("url") || rgbaOf(paint)[3] > 0);

function chartOf(svg, ignored) {
  const groups = new Map();
  const series = [];
  for (const el of [...svg.querySelectorAll(MARKS)].slice(0, MOST_MARKS)) {
    const box = boxOf(el);
    if (!box.width && !box.height) continue;
    if (el.closest("defs, clipPath, mask, marker, pattern, symbol, [role=tooltip]") || (ignored && el.closest(ignored))) continue;
    if (!el.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const style = styleOf(el);
    const isFilled = isPainted(style.fill, style.fillOpacity);
    if (!isFilled && !isPainted(style.stroke, style.strokeOpacity)) continue;
    const mark = { box, isFilled, vertices: verticesOf(el) };
    const line = box.width > boxOf(svg).width / 4 && lineOf(mark);
    if (line) series.push(["line", line]);
    else if (isFilled ? el.localName === "rect" || mark.vertices.length !== 2 || angleOf(mark) : el.localName === "circle" || angleOf(mark)) {
      let depth = 0;
      for (let at = el; at !== svg; at = at.parentNode) depth++;
      const kind = `${el.localName} ${depth} ${isFilled} ${(attribute(el, "d") || "").replace(/[^a-df-z]/gi, "")}`;
      if (!groups.has(kind)) groups.set(kind, []);
      groups.get(kind).push(mark);
    }
  }
  const labels = Array.from(svg.querySelectorAll("text, foreignObject"), boxOf);
  for (const marks of groups.values()) if (marks.length > 1) series.push(...seriesOf(marks, labels));
  const { x, y, width, height } = boxOf(svg);
  const name = squash(attribute(svg, "aria-label") || svg.querySelector(":scope > title")?.textContent || "");
  return series.length ? [{ name, series, box: [x, y, width, height] }] : [];
}

function chartsOf(survey) {
  const spinning = [...survey.animated].flatMap(([el, { endless }]) => (endless ? [el] : []));
  return survey.pictures.flatMap(({ el }) => {
    // An icon is smaller, and an endless animation is a spinner or an ornament.
    if (el.localName !== "svg" || el.clientWidth < 72 || el.clientHeight < 16) return [];
    if (el.querySelector("animate, animateTransform") || spinning.some((other) => el.contains(other) || other.contains(el))) return [];
    return chartOf(el, survey.ignored);
  });
}

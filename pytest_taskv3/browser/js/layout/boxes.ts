// The geometry of upright boxes.

export const widthOf = (box) => box.right - box.left;
export const heightOf = (box) => box.bottom - box.top;
export const areaOf = (box) => Math.max(0, widthOf(box)) * Math.max(0, heightOf(box));
export const shifted = (box, { x, y }) => ({ left: box.left + x, top: box.top + y, right: box.right + x, bottom: box.bottom + y });
export const meets = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
export const common = (a, b) => ({
  left: Math.max(a.left, b.left), top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom),
});

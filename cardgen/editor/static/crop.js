// A photo in its frame. The view is the frame's place on the photo: x, y, width and height, as shares of the photo.
import { $ } from "./dom.js";

const KEY_STEP = 0.04;
const ZOOM_STEP = 1.08;
const MOVES = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const frame = $("#frame");
// The last event of each finger that is down, or of the mouse.
const pointers = new Map();
let image = null;
let view = [0, 0, 1, 1];
let listener = { onMove() {}, onZoom() {} };

export const isDragging = () => pointers.size > 0;
export const isShowing = () => image !== null;
export const showsAll = () => isShowing() && Math.max(view[2], view[3]) > 1.001;
export const listen = (handlers) => (listener = handlers);
export const centre = () => [view[0] + view[2] / 2, view[1] + view[3] / 2].map((share) => Math.round(share * 1000) / 1000);

/** A browser goes on showing an image's old picture until the new one has come, so each gets an element of its own. */
export function clear() {
  image = null;
  frame.replaceChildren();
}

export function showPhoto(source, [across, down], window) {
  if (image?.getAttribute("src") !== source) {
    image = Object.assign(new Image(), { src: source, alt: "", draggable: false });
    frame.replaceChildren(image);
  }
  frame.style.aspectRatio = `${across} / ${down}`;
  place(window);
}

function place(window) {
  const inside = (start, size) => (size >= 1 ? (1 - size) / 2 : Math.min(Math.max(start, 0), 1 - size));
  const [, , width, height] = window;
  view = [inside(window[0], width), inside(window[1], height), width, height];
  const percent = (share) => `${share * 100}%`;
  Object.assign(image.style, { left: percent(-view[0] / width), top: percent(-view[1] / height), width: percent(1 / width), height: percent(1 / height) });
}

/** Shows a zoom at once, without waiting for the server. */
export function magnify(factor) {
  const [x, y, width, height] = view;
  if (image) place([x + (width - width / factor) / 2, y + (height - height / factor) / 2, width / factor, height / factor]);
}

/** By shares of the frame. */
function slide(across, down) {
  if (!image) return;
  const [x, y, width, height] = view;
  place([x - across * width, y - down * height, width, height]);
  listener.onMove();
}

const apart = (first, second) => Math.max(Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY), 1);

frame.addEventListener("pointerdown", (event) => {
  pointers.set(event.pointerId, event);
  frame.setPointerCapture(event.pointerId);
});
frame.addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const other = [...pointers.values()].find((pointer) => pointer !== last);
  pointers.set(event.pointerId, event);
  if (other) listener.onZoom(apart(event, other) / apart(last, other));
  slide((event.clientX - last.clientX) / frame.clientWidth / pointers.size, (event.clientY - last.clientY) / frame.clientHeight / pointers.size);
});
for (const ending of ["pointerup", "pointercancel"]) frame.addEventListener(ending, (event) => pointers.delete(event.pointerId));
frame.addEventListener("wheel", (event) => {
  event.preventDefault();
  listener.onZoom(event.deltaY < 0 ? ZOOM_STEP : 1 / ZOOM_STEP);
}, { passive: false });
frame.addEventListener("keydown", (event) => {
  if (event.key in MOVES) slide(...MOVES[event.key].map((way) => way * KEY_STEP));
  else if ("+=-".includes(event.key)) listener.onZoom(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  else return;
  event.preventDefault();
});

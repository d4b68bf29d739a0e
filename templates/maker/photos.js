// Does in a browser what files/photos.py does with Pillow.

/** @import { Frame } from "./protocol" */

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export function dataUri(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @param {OffscreenCanvas} canvas */
const penOf = (canvas) => /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {OffscreenCanvas} canvas */
function isOpaque(canvas) {
  const { data } = penOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
  return data.every((level, n) => n % 4 !== 3 || level === 255);
}

const UNFRAMED = { left: 0, top: 0, right: 0, bottom: 0, shape: "rect", radius: 0, mirrored: false, degrees: 0 };

/**
 * Returns the drawing context of a new canvas of this size.
 * @param {number} width
 * @param {number} height
 */
function penFor(width, height) {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length)));
  const pen = penOf(new OffscreenCanvas(across, down));
  pen.imageSmoothingQuality = "high";
  return pen;
}

/**
 * Halves a picture until it is at most twice the size at which it will be drawn.
 * Firefox looks at only four pixels for each that it draws.
 * @param {ImageBitmap | OffscreenCanvas} picture
 * @param {number} scale
 * @returns {ImageBitmap | OffscreenCanvas}
 */
function nearScale(picture, scale) {
  if (scale >= 0.5) return picture;
  const pen = penFor(picture.width / 2, picture.height / 2);
  pen.drawImage(picture, 0, 0, pen.canvas.width, pen.canvas.height);
  return nearScale(pen.canvas, scale * 2);
}

/**
 * Returns the first whole pixel that a crop leaves, and how many it leaves, which is at least one.
 * @param {number} length
 * @param {number} before
 * @param {number} after
 */
function span(length, before, after) {
  const start = Math.min(Math.ceil(length * before), length - 1);
  return [start, Math.max(Math.floor(length * (1 - after)), start + 1, 1) - start];
}

/**
 * Crops a picture to its frame, and then scales it. Scaling first would blend in what lies beyond the edge.
 * @param {ImageBitmap} picture
 * @param {Frame} frame
 * @param {number} size
 */
async function cropped(picture, frame, size) {
  const [left, width] = span(picture.width, frame.left, frame.right);
  const [top, height] = span(picture.height, frame.top, frame.bottom);
  const [x, y] = [Math.max(left, 0), Math.max(top, 0)];
  const [right, bottom] = [Math.min(left + width, picture.width), Math.min(top + height, picture.height)];
  const part = await createImageBitmap(picture, x, y, right - x, bottom - y);
  const scale = Math.min(1, size / Math.max(width, height));
  const pen = penFor(width * scale, height * scale);
  pen.scale(pen.canvas.width / width, pen.canvas.height / height);
  if (frame.shape !== "rect") {
    const corner = frame.shape === "ellipse" ? { x: width / 2, y: height / 2 } : frame.radius * Math.min(width, height);
    pen.roundRect(0, 0, width, height, [corner]);
    pen.clip();
  }
  pen.drawImage(nearScale(part, scale), x - left, y - top, part.width, part.height);
  return pen.canvas;
}

/**
 * Mirrors and rotates a picture as its frame says.
 * @param {OffscreenCanvas} picture
 * @param {Frame} frame
 */
function turned(picture, { mirrored, degrees }) {
  const { width, height } = picture;
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const pen = penFor(width * cos + height * sin, width * sin + height * cos);
  pen.translate(pen.canvas.width / 2, pen.canvas.height / 2);
  pen.rotate(angle);
  pen.scale(mirrored ? -1 : 1, 1);
  pen.drawImage(picture, -width / 2, -height / 2);
  return pen.canvas;
}

/**
 * Returns a photo's data URI for each size, the largest first.
 * Each is upright, framed, in sRGB, and rid of the camera's data, which can hold a location.
 * @param {Blob} photo
 * @param {number[]} sizes
 * @param {Frame} frame
 */
export async function scaled(photo, sizes, frame = UNFRAMED) {
  let picture = turned(await cropped(await createImageBitmap(photo), frame, Math.max(...sizes)), frame);
  const start = await photo.slice(0, 4).text();
  const type = /PNG|GIF/.test(start) || !isOpaque(picture) ? "image/png" : "image/jpeg";
  const uris = [];
  for (const size of sizes) {
    const scale = Math.min(1, size / Math.max(picture.width, picture.height));
    const pen = penFor(picture.width * scale, picture.height * scale);
    pen.drawImage(nearScale(picture, scale), 0, 0, pen.canvas.width, pen.canvas.height);
    picture = pen.canvas;
    uris.push(await dataUri(await picture.convertToBlob({ type, quality: 0.88 })));
  }
  return uris;
}

// Does in a browser what files/photos.py does with Pillow.

export function dataUri(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

function isOpaque(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.every((level, n) => n % 4 !== 3 || level === 255);
}

// A data URI for each size: upright, scaled down, and rid of the camera's data, which can hold a location.
export async function scaled(photo, sizes) {
  let picture = await createImageBitmap(photo);
  const start = await photo.slice(0, 4).text();
  const uris = [];
  for (const size of sizes) {
    const scale = Math.min(1, size / Math.max(picture.width, picture.height));
    const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
    const pen = canvas.getContext("2d");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const type = /PNG|GIF/.test(start) || !isOpaque(canvas) ? "image/png" : "image/jpeg";
    uris.push(await dataUri(await canvas.convertToBlob({ type, quality: 0.88 })));
    picture = canvas;
  }
  return uris;
}

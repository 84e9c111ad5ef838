// The images that Python knows by their numbers, and the commands that make them.

const LETTERING_SIZE = 64; // lines are set at this size and then scaled, so that their widths stay in proportion

export const images = new Map();

export function newSheet([width, height]) {
  return new OffscreenCanvas(Math.max(1, width), Math.max(1, height)).getContext("2d");
}

/** The sheet cannot be used again. Safari would count its pixels until it is collected. */
export function keep(number, sheet) {
  images.set(number, sheet.canvas.transferToImageBitmap());
  sheet.canvas.width = 0;
  sheet.canvas.height = 0;
}

const ruler = newSheet([1, 1]);

function useFont(sheet, font) {
  sheet.font = `${LETTERING_SIZE}px "${font}", "Nunito-Bold", sans-serif`;
  sheet.fontKerning = "normal";
}

export function measure(text, font) {
  useFont(ruler, font);
  return ruler.measureText(text).width / LETTERING_SIZE;
}

/** Each traces its outline, and returns its paint, and whether that blends with what lies beneath. */
const shapes = {
  RoundedBox(sheet, { left, top, width, height }, radius, colour, bottomColour, blends) {
    if (width > 0 && height > 0) {
      sheet.roundRect(left, top, width, height, radius);
    }
    const gradient = sheet.createLinearGradient(0, top, 0, top + height);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(1, bottomColour ?? colour);
    return [gradient, blends];
  },

  Disc(sheet, [x, y], radius, colour) {
    sheet.arc(x, y, radius, 0, 2 * Math.PI);
    return [colour, false];
  },

  Polygon(sheet, corners, colour) {
    for (const [x, y] of corners) {
      sheet.lineTo(x, y);
    }
    return [colour, false];
  },
};

function fillPath(sheet, paint, operation) {
  sheet.globalCompositeOperation = operation;
  sheet.fillStyle = paint;
  sheet.fill();
}

export const imageCommands = {
  free(number) {
    images.get(number)?.close(); // a damaged photo has no image
    images.delete(number);
  },

  shape(number, size, parts) {
    const sheet = newSheet(size);
    for (const [kind, ...details] of parts) {
      sheet.beginPath();
      const [paint, blends] = shapes[kind](sheet, ...details);
      if (blends) {
        fillPath(sheet, paint, "source-over");
      } else {
        fillPath(sheet, "black", "destination-out");
        fillPath(sheet, paint, "lighter"); // which closes the soft edge of that hole without a seam
      }
    }
    keep(number, sheet);
  },

  flipped(number, size, source) {
    const sheet = newSheet(size);
    sheet.scale(-1, 1);
    sheet.drawImage(images.get(source), -size[0], 0);
    keep(number, sheet);
  },

  tinted(number, size, source, multiply, add) {
    const sheet = newSheet(size);
    // A canvas tints only opaque pixels truly. So the image is piled up first, and gets its own alpha back at the end.
    for (let layer = 0; layer < 4; layer++) {
      sheet.drawImage(images.get(source), 0, 0);
    }
    sheet.rect(0, 0, ...size);
    fillPath(sheet, multiply, "multiply");
    fillPath(sheet, add, "lighter");
    sheet.globalCompositeOperation = "destination-in";
    sheet.drawImage(images.get(source), 0, 0);
    keep(number, sheet);
  },

  write(number, size, start, text, font, height, colour, outline) {
    const sheet = newSheet(size);
    const scale = height / LETTERING_SIZE;
    useFont(sheet, font);
    sheet.translate(...start);
    sheet.scale(scale, scale);
    if (outline) {
      const [outlineColour, thickness, drop] = outline;
      sheet.strokeStyle = outlineColour;
      sheet.lineWidth = (2 * thickness) / scale;
      sheet.lineJoin = "round";
      sheet.strokeText(text, 0, drop / scale);
      sheet.strokeText(text, 0, 0);
    }
    sheet.fillStyle = colour;
    sheet.fillText(text, 0, 0);
    keep(number, sheet);
  },
};

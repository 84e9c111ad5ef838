// Carries out the commands of Python's painter, on the screen or on an image that is being made.

import { images, keep, newSheet } from "./images.js";

export const screen = document.getElementById("screen");

let sheet = screen.getContext("2d", { alpha: false });
const beneath = []; // the sheets whose drawing goes on when this one is done

export const drawingCommands = {
  /** The old picture stays, stretched, until the pictures for the new size are loaded. */
  resize([width, height]) {
    const old = newSheet([screen.width, screen.height]);
    old.drawImage(screen, 0, 0);
    screen.width = width;
    screen.height = height;
    sheet.drawImage(old.canvas, 0, 0, width, height);
    old.canvas.width = 0;
  },

  begin(size, isOpaque) {
    beneath.push(sheet);
    sheet = newSheet(size);
    if (isOpaque) {
      sheet.fillRect(0, 0, ...size);
    }
  },

  end(number) {
    keep(number, sheet);
    sheet = beneath.pop();
  },

  draw(number, [x, y], alpha) {
    sheet.globalAlpha = Math.min(alpha, 1);
    sheet.drawImage(images.get(number), x, y);
  },

  drawMany(placed) {
    sheet.globalAlpha = 1;
    for (const [number, [x, y]] of placed) {
      sheet.drawImage(images.get(number), x, y);
    }
  },

  drawTransformed(number, [x, y], anchor, [width, height], degrees, alpha) {
    const cosine = Math.cos((degrees * Math.PI) / 180);
    const sine = Math.sin((degrees * Math.PI) / 180);
    const boxWidth = Math.abs(width * cosine) + Math.abs(height * sine);
    const boxHeight = Math.abs(width * sine) + Math.abs(height * cosine);
    const centreX = x + (0.5 - anchor[0]) * boxWidth;
    const centreY = y + (0.5 - anchor[1]) * boxHeight;
    sheet.globalAlpha = Math.min(alpha, 1);
    sheet.setTransform(cosine, sine, -sine, cosine, centreX, centreY);
    sheet.drawImage(images.get(number), -width / 2, -height / 2, width, height);
    sheet.resetTransform();
  },

  fill(box, colour, alpha) {
    sheet.globalAlpha = Math.min(alpha, 1);
    sheet.fillStyle = colour;
    sheet.fillRect(...box);
  },

  line(points, colour, thickness) {
    sheet.globalAlpha = 1;
    sheet.strokeStyle = colour;
    sheet.lineWidth = thickness;
    sheet.lineCap = "round";
    sheet.lineJoin = "round";
    sheet.beginPath();
    for (const [x, y] of points) {
      sheet.lineTo(x, y);
    }
    sheet.stroke();
  },

  /** Only `restore` can lift a clip. Without a `save` before it, it does nothing. */
  clip(box) {
    sheet.restore();
    if (box) {
      sheet.save();
      sheet.beginPath();
      sheet.rect(...box);
      sheet.clip();
    }
  },

  capture(number, [left, top, width, height]) {
    const copy = newSheet([width, height]);
    copy.drawImage(sheet.canvas, -left, -top);
    keep(number, copy);
  },
};

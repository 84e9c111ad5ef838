// Decodes the games' pictures at the size at which they are drawn, and the photos of the album.

import { contents } from "./contents.js";
import { blobOf, memberOf, waitFor } from "./downloads.js";
import { images } from "./images.js";
import { prepareEffects } from "./sound.js";

const AT_ONCE = 6; // each is decoded at its full size first, which takes far more memory
const PHOTO_QUALITY = 0.9;

function decoded(blob, [resizeWidth, resizeHeight]) {
  return createImageBitmap(blob, { resizeWidth, resizeHeight, resizeQuality: "high" });
}

/** From /app/spielkiste/kniffel/pictures/props.zip, the part before /pictures. */
function gameOf(sheet) {
  return sheet.slice(0, sheet.lastIndexOf("/pictures/"));
}

/** Python cannot wait for a file. So a game's large tables arrive with its first pictures, for which it does wait. */
async function fetchWithTables(sheets, fileSystem) {
  const games = [...new Set(sheets.map(gameOf))];
  const isWanted = (path) => games.some((game) => path.startsWith(game)) && !fileSystem.analyzePath(path).exists;
  const tables = contents.tables.filter(isWanted);
  await waitFor([...sheets, ...tables]);
  for (const path of tables) {
    const bytes = await (await blobOf(path)).arrayBuffer();
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, new Uint8Array(bytes));
  }
  for (const game of games) {
    prepareEffects(`${game}/sounds`);
  }
}

export function pictureQuestions(fileSystem) {
  return {
    async load(orders) {
      await fetchWithTables([...new Set(orders.map(([_number, sheet]) => sheet))], fileSystem);
      const work = async () => {
        while (orders.length > 0) {
          const [number, sheet, name, size] = orders.pop();
          images.set(number, await decoded(await memberOf(sheet, name), size));
        }
      };
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    },

    async decode(number, base64, size) {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      try {
        images.set(number, await decoded(new Blob([bytes]), size));
        return true;
      } catch {
        return false;
      }
    },

    /** Without waiting, so that a photo is stored before a hidden tab is put to sleep. */
    encode(number, type) {
      const image = images.get(number);
      const canvas = document.createElement("canvas");
      canvas.width = image.width;
      canvas.height = image.height;
      canvas.getContext("2d").drawImage(image, 0, 0);
      const base64 = canvas.toDataURL(type, PHOTO_QUALITY).split(",")[1];
      canvas.width = 0;
      return base64;
    },
  };
}

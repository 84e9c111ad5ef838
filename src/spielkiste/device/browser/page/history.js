// The browser's Back goes back one screen, and leaves the site only from the toy chest.
// On a phone it is a swipe from the edge, which a thumb on the pad makes by mistake.

const IN_THE_APP = "in the app";

let canGoBack = false;

/** A frame shares its history with the page round it, and leaves that alone. */
export function keepWayBack(isPossible) {
  canGoBack = isPossible;
  if (canGoBack && history.state !== IN_THE_APP && window.top === window) {
    history.pushState(IN_THE_APP, "");
  }
}

export function reportGoingBack(loop) {
  window.addEventListener("popstate", () => {
    const isALink = location.hash !== "";
    if (isALink || history.state === IN_THE_APP) {
      return;
    }
    if (canGoBack) {
      keepWayBack(true);
      loop.tell("BackAsked", {});
    } else {
      history.back();
    }
  });
}

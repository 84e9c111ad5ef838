// What the page says by itself, when the app cannot. The words come from the app's catalogue.

const translations = JSON.parse(document.getElementById("translations").textContent);

export function words(name) {
  return (translations[document.documentElement.lang] ?? translations.en)[name];
}

/** Covers the app until the button is pressed. */
export function showCard(message, button, details = "") {
  const card = document.getElementById("card");
  const stage = document.getElementById("stage");
  const answer = document.getElementById("card-button");
  document.getElementById("card-words").textContent = words(message);
  document.getElementById("card-details").textContent = details;
  answer.textContent = words(button);
  answer.hidden = false;
  card.hidden = false;
  stage.inert = true;
  answer.focus();
  return new Promise((resolve) => {
    answer.onclick = () => {
      card.hidden = true;
      stage.inert = false;
      resolve();
    };
  });
}

export async function showFailure(message, error) {
  console.error(error);
  await showCard(message, "startAgain", String(error.message ?? error).trim());
  location.reload();
}

/** Whether an event is meant for a card, and not for the app behind it. */
export function isCovered() {
  return document.querySelector(".cover:not([hidden])") !== null;
}

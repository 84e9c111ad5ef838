// Reads aloud with a voice that the device has itself. Others would send the words, names among them, to a server.

const RATE = 0.9; // a little slower than usual, for a small child

let isWoken = false;

function voiceFor(language) {
  const own = window.speechSynthesis.getVoices().filter((voice) => voice.localService);
  const fitting = own.filter((voice) => voice.lang.split(/[-_]/)[0] === language.split("-")[0]);
  return fitting.find((voice) => voice.default) ?? fitting[0];
}

/** Call within a tap or a key press. iOS speaks only once it has spoken there, and Chrome lists its voices late. */
export function allowVoice() {
  if (window.speechSynthesis && !isWoken) {
    isWoken = true;
    window.speechSynthesis.getVoices();
    window.speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }
}

export const voiceCommands = {
  say(text, language, volume) {
    if (!window.speechSynthesis) {
      return;
    }
    window.speechSynthesis.cancel();
    const voice = voiceFor(language);
    if (text && voice) {
      const utterance = new SpeechSynthesisUtterance(text);
      Object.assign(utterance, { voice, lang: voice.lang, volume, rate: RATE });
      window.speechSynthesis.speak(utterance);
    }
  },
};

// A short tone for each move, and its mute switch.
import { keep, recall } from "./storage.js";

export class Sound {
  /** @type {AudioContext | undefined} */
  #audio;
  #mute;

  /** @param {HTMLInputElement} mute */
  constructor(mute) {
    this.#mute = mute;
    mute.checked = recall("localStorage", "ttt-muted") === true;
    mute.onchange = () => keep("localStorage", "ttt-muted", mute.checked);
  }

  /** @param {number} hertz */
  tone(hertz) {
    // Before the first click a browser holds sounds back, and would then play them all at once.
    if (this.#mute.checked || navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.#audio ??= new AudioContext());
    const end = audio.currentTime + 0.12;
    const volume = audio.createGain();
    volume.gain.setValueAtTime(0.15, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
    const wave = audio.createOscillator();
    wave.frequency.value = hertz;
    wave.connect(volume).connect(audio.destination);
    wave.start();
    wave.stop(end);
  }
}

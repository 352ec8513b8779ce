// A short tone for each move, and its mute button.

export class Sound {
  /** @type {AudioContext | undefined} */
  #audio;
  #button;

  /** @param {HTMLElement} button */
  constructor(button) {
    this.#button = button;
    button.addEventListener("click", () => (button.ariaPressed = String(!this.#muted)));
    try {
      button.ariaPressed = String(localStorage.getItem("ttt-muted") === "true");
      button.addEventListener("click", () =>
        localStorage.setItem("ttt-muted", String(this.#muted)),
      );
    } catch {
      // Storage is blocked, so the choice lasts only until the page closes.
    }
  }

  get #muted() {
    return this.#button.ariaPressed === "true";
  }

  /** @param {number} hertz */
  tone(hertz) {
    // Before the first click a browser holds sounds back, and would then play them all at once.
    if (this.#muted || navigator.userActivation?.hasBeenActive === false) return;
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

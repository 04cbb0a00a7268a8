/**
 * Runs in the page. The game builds its sounds as usual, but nothing renders them. Real audio takes
 * a thread of its own in every test, and starts by the real clock.
 */
export function installSilentAudio() {
  window.RealAudioContext = AudioContext;
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 1, 44_100);
    }
    state = "running";
    async resume() {}
    async suspend() {}
  };
}

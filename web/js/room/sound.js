// Sound, and what phones need before they will make any.

const TONE = { hertz: 880, seconds: 0.15, volume: 0.3 };

/** Must be called within a tap. */
export function openAudio() {
  // An iPhone's silent switch mutes any other kind, while the context says that it is running.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  return new AudioContext();
}

/**
 * Books the tone on the audio clock, which a busy page cannot delay.
 * @param {AudioContext} audio
 * @param {number} delayMs
 * @param {AbortSignal} [signal]
 */
export function beep(audio, delayMs, signal) {
  const start = audio.currentTime + delayMs / 1000;
  const tone = new OscillatorNode(audio, { frequency: TONE.hertz });
  const volume = new GainNode(audio, { gain: TONE.volume });
  volume.gain.setTargetAtTime(0, start + TONE.seconds, 0.01);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 2 * TONE.seconds);
  signal?.addEventListener("abort", () => volume.disconnect());
}

export function soundCheck() {
  const audio = openAudio();
  beep(audio, 100);
  setTimeout(() => audio.close(), 1000);
}

/** iOS speaks only once it has been asked to within a tap. */
export function allowSpeech() {
  if ("speechSynthesis" in window) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

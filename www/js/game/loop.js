// Frames, for as long as something moves.

/**
 * @param {(ms: number) => void} onFrame Is told the time since the last frame.
 * @returns {(isMoving: boolean) => void} Starts or cancels the frames.
 */
export function createLoop(onFrame) {
  let request = 0;
  let last = 0;

  /** @param {number} now */
  function frame(now) {
    const current = request;
    // A frame can be stamped earlier than the key press that asked for it.
    const ms = Math.max(now - last, 0.5);
    last = now;
    onFrame(ms);
    if (request === current) {
      request = requestAnimationFrame(frame);
    }
  }

  return (isMoving) => {
    if (!isMoving) {
      cancelAnimationFrame(request);
      request = 0;
    } else if (!request) {
      last = performance.now();
      request = requestAnimationFrame(frame);
    }
  };
}

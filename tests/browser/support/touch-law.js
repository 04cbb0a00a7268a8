/**
 * Runs in the page, and gives the monkey two taps that check a law: a touch acts only on what lay
 * under it when it began, and for half a second after the page changes by itself, a tap does not
 * reach what has moved in. Each returns what broke the law, if anything did.
 */
export function touchLaw({ below, pick, send }) {
  const CONTROLS = "button, summary, label";
  const name = (control) => control.id || control.textContent.trim().slice(0, 24);
  const controlAt = ({ clientX, clientY }) =>
    document.elementFromPoint(clientX, clientY)?.closest(CONTROLS);

  /** The middle of each control that a finger can reach, and that control. */
  function targets() {
    const within = document.querySelector("dialog[open]") ?? document;
    return [...within.querySelectorAll(CONTROLS)].flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const spot = { clientX: x + width / 2, clientY: y + height / 2 };
      const isInView = width > 0 && spot.clientY > 0 && spot.clientY < innerHeight;
      return isInView && !control.disabled ? [{ control, spot, box: { x, y, width, height } }] : [];
    });
  }

  /** Sends a tap's events as a browser does, and returns the controls that they reached. */
  async function tap(spot, heldMs) {
    const reached = new Set();
    const note = ({ target, detail }) => detail > 0 && reached.add(target.closest(CONTROLS));
    const at = () => document.elementFromPoint(spot.clientX, spot.clientY) ?? document.body;
    const finger = { ...spot, pointerType: "touch", pointerId: 5, isPrimary: true, detail: 1 };
    for (const type of ["pointerdown", "click"]) document.addEventListener(type, note, true);
    const first = at();
    send(first, PointerEvent, "pointerdown", finger);
    if (heldMs) probe.run(heldMs, 20);
    await lockstep.settle();
    send(first.isConnected ? first : at(), PointerEvent, "pointerup", finger);
    await lockstep.settle();
    for (const type of ["mousedown", "mouseup", "click"]) send(at(), MouseEvent, type, finger);
    for (const type of ["pointerdown", "click"]) document.removeEventListener(type, note, true);
    return [...reached].filter(Boolean);
  }

  return {
    async tapAControl() {
      const all = targets();
      // Pause acts before its click, and so is the most likely to put something under the finger.
      const pause = below(2) && all.find(({ control }) => control.id === "thumb-pause");
      const { spot } = pause || pick(all) || {};
      if (!spot) return "";
      const meant = controlAt(spot);
      const stray = (await tap(spot, pick([0, 0, 300]))).find((control) => control !== meant);
      return stray && `a tap on ${meant ? name(meant) : "nothing"} pressed ${name(stray)}`;
    },

    async tapWhatMovesIn() {
      if (document.body.dataset.phase !== "running") return "";
      // By now, nothing that happens is the answer to an earlier press.
      probe.run(150, 10);
      await lockstep.settle();
      const before = new Map(targets().map(({ control, box }) => [control, box]));
      for (let ms = 0; ms < 3000 && document.body.dataset.phase === "running"; ms += 200) {
        probe.run(200, 10);
      }
      await lockstep.settle();
      probe.run(below(490), 10);
      await lockstep.settle();
      const isNew = ({ control, spot }) => {
        const old = before.get(control);
        const [right, down] = [spot.clientX - old?.x, spot.clientY - old?.y];
        return !(right >= 0 && right <= old.width && down >= 0 && down <= old.height);
      };
      const { control, spot } = pick(targets().filter(isNew)) ?? {};
      if (!control || controlAt(spot) !== control) return "";
      const isPressed = (await tap(spot, 0)).includes(control);
      return isPressed && `a tap pressed ${name(control)}, which had just moved in`;
    },
  };
}

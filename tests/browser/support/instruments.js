// Runs in the page before the game does: a virtual clock, and a way to see the game on the board.

export function installInstruments({ date }) {
  const frames = new Map();
  const timers = new Map();
  const { ResizeObserver } = window;
  let now = 0;
  let lastId = 0;
  let areTimeoutsReal = false;
  let isDateDue = false;
  /** While `drawOnce` runs, the calls that would draw the board wait here. */
  let heldDraws;
  // The date goes on across reloads, as a real one would.
  const start = Number(window.name) || date;

  function addTimer(act, ms = 0, repeats = false) {
    timers.set(++lastId, { act, due: now + ms, every: repeats ? ms : 0 });
    return lastId;
  }

  function passTo(time) {
    for (;;) {
      const due = [...timers].filter(([, timer]) => timer.due <= time);
      const [id, timer] = due.sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
      if (!timer) break;
      now = timer.due;
      timer.due += timer.every;
      if (!timer.every) timers.delete(id);
      timer.act();
    }
    now = time;
    keepDate();
  }

  /** Setting the window's name is a message to the browser, so it waits until a run of frames ends. */
  function keepDate() {
    if (isDateDue) return;
    isDateDue = true;
    queueMicrotask(() => {
      isDateDue = false;
      window.name = String(Date.now() + 1000);
    });
  }

  window.requestAnimationFrame = (act) => {
    probe.framesAsked += 1;
    frames.set(++lastId, act);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => frames.delete(id);
  const realTimeout = window.setTimeout.bind(window);
  window.setTimeout = (act, ms) => {
    if (areTimeoutsReal) return -realTimeout(act, ms);
    const id = addTimer(act, ms);
    // A timeout of no length only yields to the browser, so it needs no virtual time. It is a virtual
    // timer as well, or on a busy machine a whole virtual second could pass before it.
    if (!ms) realTimeout(() => timers.delete(id) && act());
    return id;
  };
  window.setInterval = (act, ms) => addTimer(act, ms, true);
  window.clearTimeout = (id) => timers.delete(id);
  window.clearInterval = window.clearTimeout;
  performance.now = () => now;
  Date.now = () => Math.floor(start + now);
  passTo(0);

  const probe = {
    framesAsked: 0,
    framesWaiting: () => frames.size,
    intervals: () => [...timers.values()].filter((timer) => timer.every).length,
    /** Lets time pass, with frames at a rate. */
    run(ms, hz = 60) {
      const [from, count] = [now, Math.max(1, Math.round((ms * hz) / 1000))];
      for (let frame = 1; frame <= count; frame++) {
        passTo(from + (ms * frame) / count);
        for (const [id, act] of [...frames]) {
          if (frames.delete(id)) act(now);
        }
      }
    },
    /** Lets frames pass until so many more steps are taken, or the game stops. */
    steps(count) {
      const goal = probe.game.state().steps + count;
      const goesOn = ({ steps, phase }) => steps < goal && phase === "running";
      while (goesOn(probe.game.state()) && frames.size) {
        // The frames are short only so as to stop just after a step. One in 16 is drawn, and the last.
        probe.drawOnce(() => {
          for (let left = 16; left > 0 && goesOn(probe.game.state()) && frames.size; left--) {
            probe.run(4, 250);
          }
        });
      }
    },
    /** Of the frames that `act` lets pass, draws only the last. */
    drawOnce(act) {
      heldDraws = [];
      act();
      const last = heldDraws.pop();
      heldDraws = undefined;
      if (last?.game === probe.game) last.draw();
    },
    /** Waits until the page has started its game, or has failed to. */
    loaded: () =>
      new Promise((resolve) => {
        const check = () => {
          if ((document.body?.dataset.phase ?? "loading") === "loading") return;
          observer.disconnect();
          resolve();
        };
        const observer = new MutationObserver(check);
        observer.observe(document, { subtree: true, attributeFilter: ["data-phase"] });
        check();
      }),
    /** Finds the game through the page's asking whether it moves, as a restored canvas makes it do. */
    async attach() {
      const { Game } = await import(new URL("snake.js", location.href));
      const { isMoving, draw } = Game.prototype;
      Game.prototype.draw = function (context) {
        if (heldDraws && context.canvas.id === "game")
          heldDraws.push({ game: this, draw: () => draw.call(this, context) });
        else draw.call(this, context);
      };
      Game.prototype.isMoving = function () {
        probe.game = this;
        return isMoving.call(this);
      };
      document.getElementById("game").dispatchEvent(new Event("contextrestored"));
    },
    /** Waits for a real frame, by which the page has seen any change of size. */
    resized: () =>
      new Promise((resolve) => {
        new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.body);
      }),
    /** For tools that run in the page, such as axe. */
    useRealTimeouts(on) {
      areTimeoutsReal = on;
    },
    setHidden(hidden) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };
  window.probe = probe;
}

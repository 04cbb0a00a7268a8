/**
 * The layout rule: every control can be seen and reached, and nothing overlaps or is cut.
 * It runs in the page, needs nothing from outside itself, and lists what breaks the rule.
 */
export function misfits() {
  const SLACK = 1;
  const FINGER = 44;
  const CONTROLS = "#game, button, select, input, textarea, summary";
  const found = new Set();
  const page = document.documentElement;
  const dialog = document.querySelector("dialog[open]");
  const root = dialog ?? document.querySelector("main");
  const name = (node) =>
    node.id || node.name || node.textContent.trim().slice(0, 24) || node.tagName;
  /** Asking the browser is slow, so each thing is asked once. */
  const once = (ask) => {
    const answers = new Map();
    return (node) => answers.get(node) ?? answers.set(node, ask(node)).get(node);
  };
  const area = (left, top, width, height) => ({
    left,
    top,
    width,
    height,
    right: left + width,
    bottom: top + height,
  });
  const box = once((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return area(x, y, width, height);
  });
  const isShown = once(
    (node) => node.checkVisibility({ visibilityProperty: true }) && box(node).width > SLACK,
  );
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;
  const holds = (outer, inner) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;
  const scrollerAt = once((node) =>
    node === page || getComputedStyle(node).overflowY === "auto"
      ? node
      : scrollerAt(node.parentElement),
  );
  /** All that scrolling can bring into view. */
  const reach = once((scroller) => {
    if (scroller !== page && scroller.clientHeight < FINGER) {
      found.add("the dialog has no room to scroll in");
    }
    const { left, top } = box(scroller);
    const from = scroller === page ? top : top - scroller.scrollTop;
    return area(left, from, scroller.offsetWidth, scroller.scrollHeight + 2);
  });

  const canPan = /pan-y|auto|manipulation/.test(getComputedStyle(document.body).touchAction);
  if (page.scrollHeight > page.clientHeight + SLACK && !canPan) found.add("a finger cannot scroll");
  if (page.scrollWidth > page.clientWidth) found.add("the page scrolls sideways");
  if (dialog && !holds(area(0, 0, innerWidth, innerHeight), box(dialog))) {
    found.add("the dialog is off the screen");
  }

  // The pieces are the controls, the pictures and each line of text.
  const pieces = [];
  for (const node of root.querySelectorAll(`${CONTROLS}, canvas, progress`)) {
    if (!isShown(node)) continue;
    const target = box(node.closest("label") ?? node);
    if (node.matches(CONTROLS) && Math.min(target.width, target.height) < FINGER - 0.1) {
      found.add(`${name(node)} is too small`);
    }
    // A field that is spread unseen over its label is no obstacle to the label's words.
    if (getComputedStyle(node).opacity !== "0") pieces.push({ node, rect: box(node) });
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const node = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || node.closest("select, textarea") || !isShown(node))
      continue;
    range.selectNode(texts.currentNode);
    for (const { x, y, width, height } of range.getClientRects()) {
      // A font's box is taller than its letters.
      pieces.push({ node, rect: area(x, y + height / 5, width, height * 0.6) });
    }
  }

  for (const piece of pieces) {
    const { node, rect } = piece;
    piece.scroller = scrollerAt(node.parentElement);
    piece.card = node.closest("#card, #prompt");
    piece.mayLieOnBoard = piece.card || node.id === "toast";
    const frame = node.closest("button, label, .notice, #card, #prompt");
    if (!holds(reach(piece.scroller), rect)) found.add(`${name(node)} is out of reach`);
    if (frame && !holds(box(frame), rect)) found.add(`${name(node)} is cut`);
    if (piece.card && !holds(box(piece.card), rect))
      found.add(`${name(node)} spills from its card`);
  }
  pieces.sort((one, other) => one.rect.top - other.rect.top);
  for (const [place, one] of pieces.entries()) {
    for (let next = place + 1; pieces[next]?.rect.top < one.rect.bottom; next++) {
      const other = pieces[next];
      if (one.scroller !== other.scroller || !overlap(one.rect, other.rect)) continue;
      // What is scrolled passes under the rules form's preview.
      if (one.scroller.scrollTop > 0 && [one, other].some(({ node }) => node.closest(".preview")))
        continue;
      const isNested = one.node.contains(other.node) || other.node.contains(one.node);
      const isOnBoard =
        [one, other].some(({ node }) => node.id === "game") &&
        (one.mayLieOnBoard || other.mayLieOnBoard);
      const isOnMap = [one, other].some(({ node }) => node.matches("#world-map canvas"));
      if (!isNested && !isOnBoard && !isOnMap)
        found.add(`${name(one.node)} overlaps ${name(other.node)}`);
    }
  }

  const card = [...document.querySelectorAll("#card, #prompt")].find(isShown);
  if (card && window.probe?.game) {
    const { size, snakes, food } = probe.game.state();
    const board = box(document.getElementById("game"));
    const side = board.width / size;
    const heads = snakes.flatMap(({ cells }) => cells.slice(0, 1));
    for (const [x, y] of [...heads, ...food.map(({ cell }) => cell)]) {
      if (overlap(box(card), area(board.left + x * side, board.top + y * side, side, side))) {
        found.add("the card covers a head or food");
      }
    }
  }
  return [...found];
}

/**
 * When the focused control is removed, hidden or disabled, browsers drop the focus on the body, and a
 * screen reader starts again at the top. This hands it to the nearest part of the page that remains.
 */
export function keepFocus(): void {
  let lineage: HTMLElement[] = [];
  // A frame later, so that a component that knows a better place goes first.
  const observer = new MutationObserver(() => requestAnimationFrame(() => rescue(lineage)));
  addEventListener("focusin", ({ target }) => {
    observer.disconnect();
    lineage = [];
    for (
      let node = target;
      node instanceof HTMLElement && node !== document.body;
      node = node.parentElement
    ) {
      lineage.push(node);
      observer.observe(node, { childList: true, attributeFilter: ["disabled", "hidden", "open"] });
    }
  });
}

function canHoldFocus(element: HTMLElement): boolean {
  return element.checkVisibility() && !element.matches(":disabled");
}

function rescue([focused, ...ancestors]: readonly HTMLElement[]): void {
  const { activeElement, body } = document;
  if (!focused || (activeElement !== body && activeElement !== focused) || canHoldFocus(focused)) return;
  const heir = ancestors.find(canHoldFocus);
  if (heir && heir.tabIndex < 0 && !heir.hasAttribute("tabindex")) {
    heir.tabIndex = -1;
    heir.addEventListener("blur", () => heir.removeAttribute("tabindex"), { once: true });
  }
  heir?.focus({ preventScroll: true });
}

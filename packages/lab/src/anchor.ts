/**
 * The sections fill in after the browser has scrolled to the link's anchor, which pushes it out of view. This keeps
 * it in view until the user first does something.
 */
export function holdAnchor(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (!target) return;
  const observer = new ResizeObserver(() => target.scrollIntoView());
  observer.observe(document.body);
  for (const type of ['wheel', 'pointerdown', 'keydown', 'hashchange']) {
    addEventListener(type, () => observer.disconnect(), { once: true, passive: true });
  }
}

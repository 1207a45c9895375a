/**
 * A link to the address that the page already has does nothing, though what is showing may have moved on.
 * This makes such links within a part of the page act as any other.
 * @param {Element} part
 */
export function followRepeatedLinks(part) {
  part.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("a")?.href === location.href) dispatchEvent(new HashChangeEvent("hashchange"));
  });
}

// Plain WebDriver, for the browsers that Playwright can drive only in its own patched builds.

const KEY_CODES = { Tab: "\uE004", Enter: "\uE007", ArrowLeft: "\uE012", ArrowRight: "\uE014" };

/** The body of a request for one keyDown or keyUp. `key` is a character, or a key's name. */
export const keyAction = (type, key) => ({ actions: [{ type: "key", id: "keyboard", actions: [{ type, value: KEY_CODES[key] ?? key }] }] });

export async function request(method, url, body) {
  const response = await fetch(url, { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

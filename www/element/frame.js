// What the element shows without the module: its box, and a notice in it.

// The element has its size before the module arrives, so the page never jumps. The canvas in
// .size is there because, like a picture, it has a natural width that a table cell may shrink.
const LIGHT = "--back:#efe9da;--text:#1b1a17;--key:#ddd4bd;--rule:#c4b99c";
const DARK = "--back:#1c1c22;--text:#eeeae0;--key:#34343e;--rule:#4a4a58";
const STYLES = `
:host{display:block;position:relative;width:fit-content;max-width:100%;overflow:hidden}
:host([hidden]){display:none}
.size{all:initial;display:block;min-width:min(clamp(300px,45vw,480px),90vw);height:0;padding-top:min(80% + 48px,max(100vh,280px));overflow:hidden}
.size canvas{display:block;width:640px;max-width:100%;height:0}
@media (max-width:519px) and (orientation:portrait){.size{padding-top:min(150% + 94px,max(96vh,420px))}}
.frame{all:initial;direction:ltr;visibility:inherit;position:absolute;inset:0;overflow:hidden;container-type:size;
font:15px/1.3 system-ui,sans-serif;background:var(--back);color:var(--text);-webkit-text-size-adjust:none;${LIGHT}}
@media (prefers-color-scheme:dark){:host(:not([theme=light i])) .frame{${DARK}}}
:host([theme=dark i]) .frame{${DARK}}
.notice{display:grid;place-content:center;justify-items:center;gap:12px;height:100%;padding:0 20px;text-align:center;overflow-wrap:anywhere}
.notice button{min-height:44px;padding:0 16px;border:2px solid;font:inherit}`;

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** What gives the element its size. */
export const makeSpacer = () => make("div", "size", make("canvas", ""));

/** The styles that are needed before the module adds its own. */
export function frameStyles() {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLES);
  return sheet;
}

/**
 * A new frame with only a message in it.
 * @param {string} message
 * @param {string | undefined} retry The label of a button, if the message is of a failure.
 * @param {() => void} onRetry
 */
export function makeFrame(message, retry, onRetry) {
  const notice = make("div", "notice", message);
  if (retry) {
    notice.role = "alert";
    const button = make("button", "", retry);
    button.onclick = onRetry;
    notice.append(button, make("slot", ""));
  }
  return make("div", "frame", notice);
}

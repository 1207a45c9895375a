// A hand-written page of the 1990s: quirks mode, ISO-8859-1, tables, no viewport tag, and a search box.

import { SCRIPT, TALL } from "./host.js";

/** Rules that reach every element, and every property that is inherited. */
export const HOSTILE_CSS = `
  * { box-sizing: content-box; font-family: cursive !important; line-height: 3 !important; color: #080 !important }
  html { font-size: 40px }
  td { text-align: right; text-transform: uppercase; text-indent: 2em; text-shadow: 2px 2px red; letter-spacing: 3px;
    word-spacing: 1em; white-space: pre-line; font-style: italic; direction: rtl; cursor: wait; text-decoration: underline;
    --paper: pink; --ink: pink; --face: serif; --back: pink; --magnify: 3 }
  div, p, b, i, canvas, button, svg, .frame, .menu, .bar { border: 5px dotted red !important; padding: 9px !important }`;

export function oldPage(content, css = "") {
  const html = `<HTML><HEAD><META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=ISO-8859-1">
<TITLE>Café Micro</TITLE><LINK REL=icon HREF="arcade/site/icon.svg"><STYLE>${css}</STYLE>${SCRIPT}</HEAD>
<BODY BGCOLOR="#FFFFCC"><H1>Café Micro: games for £1.99</H1>
<FORM>Search: <INPUT NAME=q> <BUTTON CLASS=button>Go</BUTTON></FORM>
<TABLE BORDER=1><TR>
<TD VALIGN=top><P CLASS=text>${"The listing took a whole wet Sunday to type in, and ran at the third attempt. ".repeat(8)}</TD>
<TD VALIGN=top>${content}</TD>
</TR></TABLE>${TALL}</BODY></HTML>`;
  return Buffer.from(html, "latin1");
}

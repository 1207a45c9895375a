// embed.html in a tab of its own is ready to play at once. In a frame it never takes the host's focus.

import "../pkg/type-in-arcade.js";

if (top === self) document.querySelector("type-in-arcade")?.focus();

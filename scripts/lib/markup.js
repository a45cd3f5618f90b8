// Writing text into HTML and SVG.

/** @param {string} text */
export const escapeMarkup = (text) => text.replace(/[&<>"]/g, (it) => `&#${it.charCodeAt(0)};`);

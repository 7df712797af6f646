// Keys for the quiz, and what a swap would otherwise lose: the focus, and a screen reader's place.
"use strict";

(() => {
  const quiz = document.getElementById("quiz");

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select")) return;
    // A held key would answer nouns that have not been read.
    if (event.repeat && (key === "Enter" || key.length === 1)) return event.preventDefault();
    const choice = [...quiz.querySelectorAll("[aria-keyshortcuts]")].find((button) => {
      const keys = button.getAttribute("aria-keyshortcuts").split(" ");
      // On a French keyboard the digits need Shift, so their place counts too.
      return keys.includes(key.toLowerCase()) || event.code === `Digit${keys[0]}`;
    });
    const onward = key === "Enter" && !target.matches("a, button, summary");
    const button = choice ?? (onward ? document.getElementById("next") : null);
    if (!button) return;
    event.preventDefault();
    button.click();
  });

  function settle() {
    const step = quiz.querySelector("[data-url]");
    if (step) history.replaceState(history.state, "", step.dataset.url);
  }

  document.addEventListener("htmx:after:swap", () => {
    const spoken = quiz.querySelector("[data-spoken]");
    document.getElementById("spoken").textContent = spoken?.textContent ?? "";
    const next = document.getElementById("next") ?? document.getElementById("noun");
    if (!next?.matches("a, button")) next?.setAttribute("tabindex", "-1");
    next?.focus({ preventScroll: true });
  });
  settle();
})();

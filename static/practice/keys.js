// Keys for a quiz, and what replacing its card would lose: the focus, and a screen reader's place.

const quiz = document.getElementById("quiz");

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  // A held key would answer nouns that have not been read.
  if (event.repeat && key === "Enter") return event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input:not([type=checkbox]), select")) return;
  if (event.repeat && key.length === 1) return event.preventDefault();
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

export function announce() {
  document.getElementById("spoken").textContent = quiz.querySelector("[data-spoken]")?.textContent ?? "";
  const next = quiz.querySelector("#next, #typed") ?? document.getElementById("noun");
  if (!next?.matches("a, button, input")) next?.setAttribute("tabindex", "-1");
  next?.focus({ preventScroll: true });
}

// Small comforts for the noun box, and keys for the sounds that no keyboard has.
"use strict";

(() => {
  const box = document.getElementById("q");
  // On a phone, focus would cover the answer with the keyboard.
  if (matchMedia("(pointer: fine)").matches && !location.hash) {
    box.focus({ preventScroll: true });
    box.select();
  }

  box.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowDown") return;
    event.preventDefault();
    document.querySelector("#suggestions a")?.focus();
  });

  function key(input, sound) {
    const button = Object.assign(document.createElement("button"), {
      type: "button", className: "quiet", textContent: sound,
    });
    button.addEventListener("pointerdown", (event) => event.preventDefault());
    button.addEventListener("click", () => {
      input.setRangeText(sound, input.selectionStart, input.selectionEnd, "end");
      input.dispatchEvent(new Event("input", { bubbles: true }));
    });
    return button;
  }

  document.addEventListener("focusin", ({ target }) => {
    const keys = target.dataset.keys && target.form.querySelector(".keys");
    if (keys && !keys.firstChild) keys.append(...target.dataset.keys.split(" ").map((sound) => key(target, sound)));
  });
})();

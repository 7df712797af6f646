// Choosing a noun of the text opens its answer beside it. Without this, each is a plain link.
"use strict";

(() => {
  const text = document.getElementById("marked");
  if (!text) return;
  const panel = document.getElementById("chosen");
  const answer = document.getElementById("answer");
  // The last noun chosen wins, whichever reply comes last.
  text.setAttribute("hx-sync", "#answer:replace");
  let chosen = null;

  function choose(link) {
    chosen?.removeAttribute("aria-current");
    link?.setAttribute("aria-current", "true");
    panel.classList.toggle("open", Boolean(link));
    chosen = link;
  }

  function close() {
    chosen?.focus({ preventScroll: true });
    choose(null);
  }

  text.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // “Try again” after a failed request clicks on the text itself.
    const link = event.target.closest("a") ?? (event.isTrusted ? null : chosen);
    if (!link) return;
    event.preventDefault();
    choose(link);
    document.getElementById("phrase").textContent = link.dataset.phrase;
    document.getElementById("case").textContent = link.title;
    panel.scrollTop = 0;
    link.scrollIntoView({ block: "nearest" });
    htmx.ajax("GET", `${panel.dataset.url}&${link.search.slice(1)}`, { source: text, target: answer, event });
  });
  document.getElementById("close").addEventListener("click", close);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
})();

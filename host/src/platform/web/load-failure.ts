/** What a player sees when the game's files do not arrive. */
import { element } from "./element";
import { WORDS } from "./words";

export function offerRetry(language: string): void {
  const words = WORDS[language.toLowerCase().startsWith("zh") ? "zh" : "en"];
  const retry = element("button", { type: "submit" }, words.retry);
  const form = element("form", {}, element("p", {}, words.notLoaded), element("footer", {}, retry));
  form.setAttribute("role", "alert");
  form.onsubmit = (event) => {
    event.preventDefault();
    location.reload();
  };
  document.body.append(element("div", { className: "veil" }, form));
}

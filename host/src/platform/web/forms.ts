/** Forms that the page shows over the game. */
import { element } from "./element";

/** Shows a form over the game. `submit` says whether to close it; dismissing it rejects. */
export function showForm(title: string, rows: Node[], labels: string[], submit: () => boolean) {
  return new Promise<void>((resolve, reject) => {
    const dismiss = element("button", { type: "button" }, labels[0] ?? "");
    const footer = element(
      "footer",
      {},
      dismiss,
      element("button", { type: "submit" }, labels[1] ?? ""),
    );
    const form = element("form", {}, element("p", {}, element("b", {}, title)), ...rows, footer);
    const veil = element("div", { className: "veil" }, form);
    form.setAttribute("role", "dialog");
    form.setAttribute("aria-label", title);
    dismiss.onclick = () => {
      veil.remove();
      reject(new Error("cancelled"));
    };
    form.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      dismiss.click();
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      if (!submit()) return;
      veil.remove();
      resolve();
    };
    document.body.append(veil);
    form.querySelector("input")?.select();
  });
}

/** Copies a field's text, says so on the form's button, and leaves the form open. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement, copied: string): false {
  field.select();
  // Unlike the clipboard API, this also works over plain HTTP and from a file.
  const button = field.form?.querySelector("[type=submit]");
  if (button && document.execCommand("copy")) button.textContent = copied;
  return false;
}

/** The page's language, which the previewed game shares. */
const KEY = "minicade:language";

export type Language = "en" | "zh";

export let language: Language = /^zh/i.test(localStorage.getItem(KEY) ?? navigator.language)
  ? "zh"
  : "en";

export function setLanguage(chosen: Language): void {
  language = chosen;
  localStorage.setItem(KEY, chosen);
}

export const t = (en: string, zh: string): string => (language === "zh" ? zh : en);
export const percent = (rate: number): string => `${Math.round(rate * 100)}%`;

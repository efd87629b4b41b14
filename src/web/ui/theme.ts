const KEY = "lychgate:theme";

export function restoreTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? "dark";
}

export function switchTheme(): void {
  localStorage.setItem(KEY, document.documentElement.dataset.theme === "light" ? "dark" : "light");
  restoreTheme();
}

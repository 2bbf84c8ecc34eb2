/** Gives the body the class that the editor would, by the browser's preferences. The panel's styles go by that class. */
export function followPreferences(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const contrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
  const apply = (): void => {
    const usual = dark.matches ? 'vscode-dark' : 'vscode-light';
    const strong = dark.matches ? 'vscode-high-contrast' : 'vscode-high-contrast-light';
    document.body.className = contrast.matches ? strong : usual;
  };
  dark.onchange = contrast.onchange = apply;
  apply();
}

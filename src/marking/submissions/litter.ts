const LITTER =
  /^(__MACOSX|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.git|\.svn|\.idea|\.vscode|\.history|\.gradle|__pycache__|\.ipynb_checkpoints|\.?venv|\.(python|java)-version|\.tool-versions)$/i;

/** Says whether a file or a folder of this name is left behind by a system or a tool, and is nobody's work. */
export function isLitter(name: string): boolean {
  return LITTER.test(name);
}

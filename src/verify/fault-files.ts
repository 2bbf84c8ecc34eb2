// The files in which faults are kept.

/** Says whether a verification of these rules keeps faults under this name. */
export function isKeptFault(name: string, rules: readonly string[]): boolean {
  return rules.includes(/^(.*?)(?:-\d+)?\.(?:mazetest|txt)$/.exec(name)?.[1] ?? '');
}

/** A `class` attribute, from names written as `condition && "name"`. */
export function classes(...names: unknown[]): string {
  return names.filter(Boolean).join(" ");
}

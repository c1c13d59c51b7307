/** A seed by chance. A page that is opened from a mail may have no `crypto.randomUUID`. */
export const newSeed = (): string =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('-')

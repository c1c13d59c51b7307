import { InvalidArgumentError, Option } from 'commander'

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text)
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`)
  }

/** Ids with commas between. The option may also be given more than once. */
export const ids = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(/[\s,]+/).filter(Boolean),
]

/** An option that takes one of some words, in capitals or not. */
export const choiceOption = (flags: string, description: string, words: readonly string[]): Option =>
  new Option(flags, description).choices(words).argParser((text) => {
    const word = words.find((one) => one.toLowerCase() === text.toLowerCase())
    if (!word) throw new InvalidArgumentError(`Choose from ${words.join(', ')}.`)
    return word
  })

export const jsonOption = (): Option => new Option('--json', 'print JSON')
export const seedOption = (): Option => new Option('--seed <seed>', 'the same seed throws the same dice')
export const dryRunOption = (): Option => new Option('--dry-run', 'show the result and change nothing')
export const atOption = (): Option =>
  new Option('--at <season>', 'at the end of that season, such as "Spring 1221"')
export const rulesOption = (): Option =>
  new Option('--rules <ids>', 'house rules to use: packs or pack.rule, with commas between').argParser(ids)

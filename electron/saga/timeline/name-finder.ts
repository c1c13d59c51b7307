import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { folded } from '#shared/words'

/** Finds names in prose, whatever their capitals and accents, and tells which of them may be common words. */

let english: string | undefined
const LOOKED_UP = new Map<string, boolean>()

const isEnglish = (word: string): boolean => {
  english ??= readFileSync(
    join(dirname(createRequire(import.meta.url).resolve('word-list')), 'words.txt'),
    'utf8',
  )
  if (!LOOKED_UP.has(word)) LOOKED_UP.set(word, word.length < 2 || english.includes(`\n${word}\n`))
  return LOOKED_UP.get(word) === true
}

export interface Named {
  name: string
}

export interface Found<Meant> {
  from: number
  to: number
  /** All that have the name. */
  meant: Meant[]
  /** Common words, with no capital but that of their sentence. */
  mayBeCommon: boolean
}

const WORD = /[\p{L}\p{N}\p{M}]+/gu
const opensSentence = (text: string, at: number): boolean =>
  /(^|[.!?:\n])[^\p{L}\p{N}]*$/u.test((at > 20 ? 'x' : '') + text.slice(Math.max(0, at - 20), at))

export class NameFinder<Meant extends Named> {
  private readonly names = new Map<string, Meant[]>()
  /** How many words the longest name has that begins with each word. */
  private readonly longest = new Map<string, number>()

  /** The longest word of each name that is sought, without which a text need not be read. */
  private readonly clue: RegExp

  /** `others` are found too, but only in a text that may have one of the `sought`. */
  constructor(sought: readonly Meant[], others: readonly Meant[] = []) {
    const clues = sought.flatMap(
      ({ name }) => (name.match(WORD) ?? []).map(folded).sort((a, b) => b.length - a.length)[0] ?? [],
    )
    this.clue = new RegExp(clues.join('|') || '(?!)', 'i')
    for (const one of [...sought, ...others]) {
      const words = (one.name.match(WORD) ?? []).map(folded)
      const [first] = words
      if (!first) continue
      this.names.set(words.join(' '), [...(this.names.get(words.join(' ')) ?? []), one])
      this.longest.set(first, Math.max(words.length, this.longest.get(first) ?? 0))
    }
  }

  mayBeIn(text: string): boolean {
    return this.clue.test(/[^\p{ASCII}\p{P}\p{S}]/u.test(text) ? folded(text) : text)
  }

  /** From left to right, taking the longest name at each place. */
  find(text: string): Found<Meant>[] {
    const words = this.mayBeIn(text) ? [...text.matchAll(WORD)] : []
    const found: Found<Meant>[] = []
    for (const [place, { index: from, 0: first }] of words.entries()) {
      if (from < (found.at(-1)?.to ?? 0)) continue
      const key = folded(first)
      for (let count = this.longest.get(key) ?? Number(key.endsWith('s')); count > 0; count--) {
        const written = words.slice(place, place + count)
        const keys = written.map(([word]) => folded(word))
        const name = keys.join(' ')
        const meant =
          this.names.get(name) ?? (name.length > 4 ? this.names.get(name.replace(/s$/, '')) : undefined)
        if (!meant) continue
        const isLower = written.map(([word]) => word === word.toLowerCase())
        const opens = !isLower[0] && opensSentence(text, from)
        const mayBeCommon = isLower.every((lower, at) => lower || (!at && opens)) && keys.every(isEnglish)
        const last = written.at(-1)
        found.push({ from, to: (last?.index ?? from) + (last?.[0].length ?? 0), meant, mayBeCommon })
        break
      }
    }
    return found
  }
}

import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { speechLacking } from '#rules/editions/old'
import { SCRIBE } from '#rules/game/books/writing'
import { score, scoreInUse } from '#rules/game/characters/scores'
import { merging } from '#rules/house-rules/merging'
import { many, name } from '#shared/fields'
import { folded } from '#shared/words'
import { isLanguage } from '../../catalogue/abilities'
import { houseRule } from '../house-rule'
import { OLD_ONLY } from './entries'

const ALPHABETS = {
  Greek: 'Greek',
  'Classical Greek': 'Greek',
  Hebrew: 'Hebrew',
  Arabic: 'Arabic',
  Persian: 'Arabic',
  Russian: 'Cyrillic',
  Slavonic: 'Cyrillic',
}

const CATALOGUE: CatalogueChanges = {
  abilities: {
    items: ['Latin', ...new Set(Object.values(ALPHABETS))].map((alphabet) => ({
      name: `Scribe ${alphabet}`,
      type: 'academic',
      group: 'knowledge',
      untrained: false,
      specialities: [],
      line: `The ${alphabet} alphabet, in whatever language it writes.`,
    })),
    hide: ['Scribe (Language)'],
  },
}

export const speakAndScribe = houseRule({
  id: 'speak-and-scribe',
  title: 'Speak and Scribe',
  summary: 'Speak is learned by language, and Scribe by alphabet.',
  ours: 'Reading, writing and copying check both: Speak in the book’s language, and Scribe in its alphabet. The source lists no alphabets, so they are a setting. Scribe in a language becomes Scribe in its alphabet on every sheet, and the higher score is kept. Copying goes at the pace of the book’s alphabet.',
  settings: z.object({
    alphabets: many(z.object({ language: name('Language'), alphabet: name('Alphabet') }), 'Alphabets', {
      hint: 'Any other language is written in the Latin one',
    }).default(Object.entries(ALPHABETS).map(([language, alphabet]) => ({ language, alphabet }))),
  }),
  notIn: OLD_ONLY,
  example: {
    of: 'Reading Greek with Speak Greek 4 and Scribe Latin 3',
    shows(sandbox) {
      const who = sandbox.add('Ilse', { scores: { 'Speak Greek': 4, 'Scribe Latin': 3 } })
      const { rules } = sandbox.world
      const lacks = rules.procedures.illiteracy(rules, who, 'Greek', 'read')
      return lacks ? `Needs ${lacks}` : 'Allowed'
    },
  },
  workings({ alphabets }, when) {
    const scribeFor = (language: string): string =>
      `Scribe ${alphabets.find((one) => folded(one.language) === folded(language))?.alphabet ?? 'Latin'}`
    const byAlphabet = (subject: string): string | undefined => {
      const language = subject.startsWith('Scribe ') ? subject.slice('Scribe '.length) : ''
      const known = isLanguage(language) || alphabets.some((one) => one.language === language)
      return known && scribeFor(language) !== subject ? scribeFor(language) : undefined
    }
    return {
      catalogue: CATALOGUE,
      ...merging(byAlphabet, 'higher'),
      adjust: {
        copyingPoints({ who, rules, doing }) {
          const book = doing?.kind === 'copy' ? when.state.books.get(doing.books[0] ?? '') : undefined
          if (!who || !book) return []
          const scribe = scribeFor(book.language)
          const [own = 0, latin = 0] = [scribe, SCRIBE].map(
            (one) => scoreInUse(rules, who, one, ['copying']).value,
          )
          return [{ label: `By ${scribe}, not Scribe Latin`, add: own - latin }]
        },
      },
      procedures: {
        illiteracy(rules, who, language, task) {
          const speak = isLanguage(language)
            ? rules.procedures.abilityFor(language, who)
            : `Speak ${language}`
          const scribe = scribeFor(language)
          return (
            speechLacking(rules, who, speak, task) ??
            (score(rules, who, scribe) ? undefined : `${scribe} 1, for its alphabet`)
          )
        },
      },
    }
  },
})

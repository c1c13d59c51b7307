import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { STAND_IN } from '#rules/engine/total'
import { FLUENCY } from '#rules/game/books/writing'
import { score } from '#rules/game/characters/scores'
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
  ours: 'Reading, writing and copying check both: Speak in the book’s language, and Scribe in its alphabet. The source lists no alphabets, so they are a setting.',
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
  workings({ alphabets }) {
    const scribeFor = (language: string): string =>
      `Scribe ${alphabets.find((one) => folded(one.language) === folded(language))?.alphabet ?? 'Latin'}`
    return {
      catalogue: CATALOGUE,
      procedures: {
        illiteracy(rules, who, language, task) {
          const speak = isLanguage(language)
            ? rules.procedures.abilityFor(language, who)
            : `Speak ${language}`
          if (score(rules, who, speak) < FLUENCY[task]) return `${speak} ${FLUENCY[task]} (${STAND_IN})`
          const scribe = scribeFor(language)
          return score(rules, who, scribe) ? undefined : `${scribe} 1, for its alphabet`
        },
      },
      creationChecks: [
        ({ who }) =>
          [...who.xp.keys()].flatMap((subject) => {
            const language = subject.replace(/^Scribe /, '')
            return language !== subject && isLanguage(language) && scribeFor(language) !== subject
              ? {
                  step: 'review',
                  text: `Scribe goes by alphabet: take ${scribeFor(language)} for ${subject}.`,
                }
              : []
          }),
      ],
    }
  },
})

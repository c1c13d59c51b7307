import { EDITIONS } from '#rules/editions/index'
import type { Tables } from '#rules/engine/ruleset'
import { amount, listedIn } from '#shared/fields'
import type { Option } from '#shared/views/finding'
import { keyInWords, plain } from '#shared/words'
import { Named, ownKind } from './kind'

const NAMES: Partial<Record<keyof Tables, string>> = {
  abilityCost: 'Cost of an Ability, in times that of an Art',
  exposure: 'Exposure',
  practice: 'Practice',
  practiceAmongNatives: 'Practice of a language among those who speak it',
  practiceWithFeedback: 'Practice with immediate feedback',
  adventureCap: 'Most adventure xp for one subject',
  trainingBase: 'Training: added to the master’s score',
  teachingBase: 'Teaching: added to Communication + Teaching',
  onePupil: 'Teaching: bonus for one pupil',
  twoPupils: 'Teaching: bonus for two pupils',
  writingBase: 'Quality of a book: added to Communication',
  copyingBase: 'Copying: added to Profession (Scribe)',
  freeSeasons: 'Free seasons a year',
  agingOnset: 'Age at which aging begins',
  fatalDecrepitude: 'Decrepitude at which a character dies',
  doctorEaseFactor: 'Ease Factor for a doctor in a crisis',
}

const nameOfFigure = (key: string): string => NAMES[key as keyof Tables] ?? keyInWords(key)

export const figuresIn = (tables: Tables): Option[] =>
  Object.entries(tables).flatMap(([key, value]) =>
    typeof value === 'number'
      ? [{ value: key, label: nameOfFigure(key), detail: `now ${plain(value)}` }]
      : [],
  )

export const figure = ownKind({
  id: 'figure',
  title: 'Change a figure',
  hint: 'Exposure gives 3; aging begins at 40.',
  settings: Named.extend({
    figure: listedIn('figures', 'Figure').refine(
      (key) => figuresIn(EDITIONS[5].tables).some(({ value }) => value === key),
      'is not one of the rules’ figures',
    ),
    value: amount('Becomes', 0, 1000),
  }).refine(({ figure, value }) => figure !== 'abilityCost' || value > 0, {
    path: ['value'],
    message: 'must be more than 0',
  }),
  says: ({ figure, value }) => `${nameOfFigure(figure)}: ${plain(value)}.`,
  workings: ({ figure, value }) => ({ tables: { [figure]: value } }),
})

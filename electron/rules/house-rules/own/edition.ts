import { z } from 'zod'
import { isArt } from '#shared/arts'
import { amount, choice, fieldsOf, many, whole } from '#shared/fields'
import { settingIn } from '#shared/settings-words'
import { OLD_LIFE } from '../../editions/creation'
import { LIFE_TOTALS } from '../../editions/old-scale'
import { writingAtRate } from '../../editions/third'
import { rowFor } from '#rules/game/tables'
import { term } from '#rules/engine/total'
import type { Workings } from '../house-rule'
import { Named, type OwnKind, ownKind } from './kind'

/** The forms in which a GM who owns an old edition's core book types in what it says. */

const table = <Shape extends z.ZodRawShape>(
  id: string,
  hint: string,
  shape: Shape,
  workings: (figures: z.output<z.ZodObject<Shape>>) => Workings,
): OwnKind => {
  const figures = z.object(shape)
  return ownKind({
    id,
    title: 'Type in the book’s rule',
    hint,
    notIn: { 5: 'It is for the 3rd and 4th editions.' },
    settings: Named.extend<z.ZodRawShape>(shape),
    says: (settings) =>
      fieldsOf(figures)
        .filter(({ key }) => settings[key] !== undefined)
        .map((field) => `${field.label}: ${settingIn(field, settings)}.`)
        .join(' '),
    workings: ({ title, ...typed }) => workings(typed as z.output<typeof figures>),
  })
}

const xp = (title: string): z.ZodOptional<z.ZodNumber> => amount(title, 0, 100).optional()

export const EDITION_KINDS: readonly OwnKind[] = [
  table(
    'old-awards',
    'Xp a season, on this edition’s own scale. A blank keeps the stand-in.',
    {
      exposure: xp('Exposure'),
      practice: xp('Practice'),
      training: xp('Training'),
      teaching: xp('Being taught an Ability'),
      teachingArt: xp('Being taught an Art'),
      adventure: amount('Most for one subject from an adventure', 0, 100, {
        hint: 'An adventure’s Source Quality is then its xp',
      }).optional(),
    },
    (awards) => ({ tables: { awards } }),
  ),
  table(
    'old-life',
    'The xp with which a character is made, on this edition’s own scale.',
    {
      childhoodXp: whole('Early childhood', 0, 1000),
      laterLifeXp: amount('Each later year', 0, 100),
      apprenticeshipXp: whole('Apprenticeship: Abilities', 0, 1000),
      arts: whole('Apprenticeship: Arts', 0, 1000),
      apprenticeshipSpells: whole('Apprenticeship: spell levels', 0, 1000),
      magusYearPoints: whole('Points for each year as a magus', 0, 200),
    },
    ({ arts, ...life }) => ({
      creation: { life: { ...OLD_LIFE, ...life } },
      tables: { oldApprenticeship: { arts } },
      settles: [...LIFE_TOTALS, 'apprenticeshipArts', 'apprenticeshipSpells'],
    }),
  ),
  table(
    'old-confidence',
    'A point of Confidence buys a reroll.',
    {
      start: whole('Starting score', 1, 20),
      lostOn: choice('The point is lost for good on', {
        failure: 'A failed reroll',
        botch: 'A botched reroll',
      }),
    },
    (oldConfidence) => ({ tables: { oldConfidence }, settles: ['startingConfidence'] }),
  ),
  table(
    'old-twilight',
    'The Twilight Points that come without an episode, and how many are the end.',
    {
      firstPotion: whole('Points on first taking a potion', 0, 10),
      potionYears: whole('Years on a potion for each further point', 1, 1000),
      vimLevels: whole('Levels of Vim for each point', 1, 1000),
      final: whole('Final Twilight at', 1, 1000),
    },
    (twilightPoints) => ({ tables: { twilightPoints }, settles: ['yearlyWarping'] }),
  ),
  table(
    'old-fluency',
    'The least score in Speak for each thing done with a book.',
    { read: whole('To read', 0, 20), write: whole('To write', 0, 20), copy: whole('To copy', 0, 20) },
    (oldFluency) => ({ tables: { oldFluency } }),
  ),
  table(
    'old-ladder',
    'What a text or a die gives when it is above the score.',
    {
      ladder: many(
        z.object({ times: amount('At so many times the score', 1, 20), steps: whole('Levels or xp', 0, 20) }),
        'Rows',
      ).min(1),
    },
    ({ ladder }) => ({ tables: { ladder } }),
  ),
  table(
    'old-writing',
    'A text of level n takes n × (n + 1) ÷ 2 points.',
    {
      arts: amount('Points a season on an Art', 0.1, 500),
      knowledges: amount('Points a season on a Knowledge', 0.1, 500),
    },
    ({ arts, knowledges }) => writingAtRate((_, subject) => (isArt(subject) ? arts : knowledges)),
  ),
  table(
    'old-burden',
    'What each total Load weighs someone down by. Strength is taken off that.',
    {
      rows: many(
        z.object({ from: amount('From a Load of', 0, 999), burden: amount('Burden', 0, 99) }),
        'Rows',
      ).min(1),
    },
    ({ rows }) => {
      const rising = [{ from: 0, burden: 0 }, ...rows].toSorted((a, b) => a.from - b.from)
      return {
        procedures: {
          burden: (load) => term(`Burden of Load ${load}`, rowFor(rising, load).burden, 'house rule'),
        },
        settles: ['encumbrance'],
      }
    },
  ),
]

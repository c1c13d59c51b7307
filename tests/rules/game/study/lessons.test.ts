import { describe, expect, test } from 'vitest'
import { type Figures, gains, Table, warnings } from '../../../support/table'

const TUTOR = { counts: { com: 1 }, scores: { Teaching: 2, Latin: 6 } }

const lesson = (
  kind: 'teach' | 'train',
  teacher: Figures,
  pupil: Figures = {},
  { subject = 'Latin', size = 1, parma = false } = {},
) => {
  const table = new Table()
  table.add('Teacher', teacher)
  const pupils = Array.from({ length: size }, (_, place) => table.add(`Pupil ${place + 1}`, pupil).id)
  const season = table.play({ kind, who: 'Teacher', subject, pupils, parma })
  return {
    xp: gains(season, 'Pupil 1')[subject],
    teacher: gains(season, 'Teacher'),
    warned: warnings(season),
  }
}

describe('Core book, Advancement: Teaching and Training', () => {
  test.each([
    ['teach', 1, 12, { Teaching: 2 }],
    ['teach', 2, 9, { Teaching: 2 }],
    ['teach', 3, 6, { Teaching: 2 }],
    ['teach', 10, 6, { Teaching: 2 }],
    ['train', 1, 9, { Latin: 2 }],
  ] as const)('Communication 1, Teaching 2 and Latin 6: to %s %i gives %i', (kind, size, xp, teacher) => {
    expect(lesson(kind, TUTOR, {}, { size })).toEqual({ xp, teacher, warned: [] })
  })

  test('a master of 5 offers 8, and a trainee with 70 xp stops at 75', () => {
    const master = { scores: { Latin: 5 } }
    expect([0, 70].map((Latin) => lesson('train', master, { xp: { Latin } }).xp)).toEqual([8, 5])
  })

  test('Puissant does not raise what a master offers or a teacher’s limit', () => {
    expect(lesson('train', { scores: { Latin: 5 }, traits: ['Puissant Latin'] }).xp).toBe(8)
    const parens = { kind: 'magus' as const, scores: { Ignem: 10 }, traits: ['Puissant Ignem'] }
    expect(lesson('teach', parens, { xp: { Ignem: 50 } }, { subject: 'Ignem' }).xp).toBe(5)
  })

  test.each([
    ['teach', 'Latin', 11, 'Teacher can teach 10 pupils.'],
    ['teach', 'Vim', 2, 'An Art is taught to one pupil at a time.'],
    ['teach', 'Creo', 1, 'That takes a score of 5 in Creo, and Teacher has 4.'],
    ['teach', 'Swim', 1, 'That takes a score of 2 in Swim, and Teacher has 1.'],
    ['train', 'Vim', 1, 'An Art cannot be trained.'],
    ['train', 'Latin', 2, 'A master trains one person at a time.'],
  ] as const)('to %s %s to %i warns: %s', (kind, subject, size, warning) => {
    const teacher = { scores: { ...TUTOR.scores, Vim: 8, Creo: 4, Swim: 1 } }
    expect(lesson(kind, teacher, { kind: 'magus' }, { subject, size }).warned).toEqual([warning])
  })
})

describe('Apprentices: a standard year, and The Gift in lessons', () => {
  test('a season with the parens gives 13, and three of exposure bring the year to 19', () => {
    const table = new Table()
    table.magus('Parens', { counts: { com: 1 }, scores: { Teaching: 3, Vim: 10 } })
    const { xp } = table.add('Filia', { kind: 'apprentice', scores: { Vim: 0 } })
    table.spend({ kind: 'teach', who: 'Parens', subject: 'Vim', pupils: ['Filia'] })
    for (let season = 0; season < 3; season++)
      table.spend({ kind: 'extract', who: 'Parens', assistants: ['Filia'] })
    expect(Object.fromEntries(xp)).toEqual({ Vim: 13, 'Magic Theory': 6 })
  })

  test.each<[Figures, Figures, boolean, number]>([
    [{}, { kind: 'apprentice' }, false, 9],
    [{}, { kind: 'apprentice' }, true, 12],
    [{}, { traits: ['The Gift', 'Gentle Gift'] }, false, 12],
    [{}, { traits: ['Blatant Gift'] }, false, 6],
    [{ traits: ['The Gift'] }, { kind: 'apprentice' }, false, 6],
    [{ kind: 'magus' }, { kind: 'apprentice' }, false, 12],
  ])(
    'a tutor of 12 who is %j, with a pupil who is %j (lent a Parma: %s), gives %i',
    (tutor, pupil, parma, xp) => {
      expect(lesson('teach', { ...TUTOR, ...tutor }, pupil, { parma }).xp).toBe(xp)
    },
  )
})

describe('Core book, Learning Supernatural Abilities', () => {
  const powers = { traits: ['The Gift'], scores: { Shapeshifter: 3, Dowsing: 4 } }
  const taught = (quality: number, pupil: Figures) =>
    lesson('teach', { scores: { Teaching: quality - 9, 'Animal Ken': 5 } }, pupil, {
      subject: 'Animal Ken',
      parma: true,
    })

  test.each([
    [12, 'companion', 5],
    [11, 'companion', 0],
    [27, 'magus', 5],
    [26, 'magus', 0],
  ] as const)('with other powers of 3 and 4, quality %i gives a %s %i xp', (quality, kind, xp) => {
    expect(taught(quality, { ...powers, kind }).xp).toBe(xp)
  })

  test('it takes The Gift to begin one, and nothing special to go on with it', () => {
    expect(taught(12, {}).warned).toEqual(['Only those with The Gift can learn Animal Ken from another.'])
    expect(taught(12, { scores: { Dowsing: 4, 'Animal Ken': 1 } })).toMatchObject({ xp: 12, warned: [] })
  })
})

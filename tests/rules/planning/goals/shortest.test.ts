import fc from 'fast-check'
import { expect, test } from 'vitest'
import { peopleIn } from '#rules/engine/participants'
import { openSeason, playSeason } from '#rules/engine/season'
import { fork } from '#rules/engine/state'
import { score } from '#rules/game/characters/scores'
import { labTotal } from '#rules/game/laboratory/lab-total'
import { MeanDice } from '#rules/planning/goals/preview'
import { Activity } from '#shared/activities'
import { covenant, plan } from './support'

/** The planner against trying every order, with nothing of the planner's own but its dice. Set RUNS and SEED to try more. */

const RUNS = Number(process.env.RUNS ?? 25)
const DEEPEST = 6
const SUBJECTS = ['Creo', 'Ignem', 'Magic Theory']
const LAMP = { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', requisites: [] }

const between = (min, max) => fc.integer({ min, max })
const subject = fc.constantFrom('Creo', 'Creo', 'Ignem', 'Ignem', 'Magic Theory')
const book = fc.oneof(
  fc.record({ subject, kind: fc.constant('summa'), level: between(4, 10), quality: between(4, 16) }),
  fc.record({ subject, kind: fc.constant('tractatus'), quality: between(3, 14) }),
)
const goal = fc.oneof(
  fc.record({ kind: fc.constant('score'), subject: fc.constantFrom('Creo', 'Ignem'), more: between(1, 5) }),
  fc.record({ kind: fc.constant('score'), subject: fc.constant('Magic Theory'), more: fc.constant(1) }),
  fc.record({ kind: fc.constant('labTotal'), more: between(1, 7) }),
  fc.record({ kind: fc.constant('spell'), more: between(-7, 2), text: fc.boolean() }),
)
const sagas = fc.record({
  books: fc.array(book, { minLength: 2, maxLength: 6, size: 'max' }),
  xp: fc.tuple(between(0, 25), between(0, 25), between(15, 29)),
  traits: fc.subarray(
    [
      'Affinity with Creo',
      'Book Learner',
      'Apt Student',
      'Puissant Ignem',
      'Affinity with Magic Theory',
      'Poor Student',
      'Secondary Insight',
    ],
    { maxLength: 3 },
  ),
  teacher: fc.option(
    fc.record({ subject, score: between(5, 9), com: between(-3, 2), teaching: between(0, 4) }),
    { freq: 2 },
  ),
  bookings: fc.array(fc.record({ after: between(0, 4), book: between(0, 6) }), { maxLength: 4 }),
  pawns: fc.constantFrom(0, 0, 1, 3),
  apprentice: fc.boolean(),
  goals: fc.uniqueArray(goal, {
    minLength: 1,
    maxLength: 2,
    selector: ({ kind, subject }) => kind + subject,
  }),
})

const totalOf = (world) => labTotal(world, world.state.characters.get('Maga'), LAMP).value

const built = ({ books, xp, traits, teacher, bookings, pawns, apprentice, goals }) => {
  const box = covenant()
  box.state.vis.set('covenant', new Map([['Creo', pawns]]))
  if (apprentice)
    box.add('Pupil', { kind: 'apprentice', master: 'Maga', counts: { int: 1 }, xp: { 'Magic Theory': 12 } })
  const maga = box.magus('Maga', { traits, xp: Object.fromEntries(SUBJECTS.map((one, at) => [one, xp[at]])) })
  box.magus(
    'Other',
    teacher
      ? {
          counts: { com: teacher.com },
          scores: { [teacher.subject]: teacher.score },
          xp: { Teaching: teacher.teaching },
        }
      : {},
  )
  const ids = books.map((one) =>
    box.book({ ...one, ...(one.level && one.subject === 'Magic Theory' && { level: one.level >> 1 }) }),
  )
  const plans = [...new Map(bookings.map(({ after, book }) => [after, book]))].map(([after, book]) => [
    after,
    ids[book]
      ? { kind: 'read', who: 'Other', book: ids[book] }
      : { kind: 'other', who: 'Other', title: 'Away' },
  ])
  const ideas = [
    { kind: 'other', who: 'Maga', title: 'Nothing' },
    { kind: 'practice', who: 'Maga', shares: [{ subject: 'Magic Theory' }] },
    { kind: 'studyVis', who: 'Maga', art: 'Creo' },
    ...ids.map((book) => ({ kind: 'read', who: 'Maga', book })),
    ...SUBJECTS.flatMap((subject) =>
      ['teach', 'train'].map((kind) => ({ kind, who: 'Other', subject, pupils: ['Maga'] })),
    ),
  ]
  const aims = goals.map(({ kind, subject, more, text }) => {
    if (kind === 'score') return { kind, subject, score: score(box.world.rules, maga, subject) + more }
    if (kind === 'labTotal') return { kind, ...LAMP, total: totalOf(box.world) + more }
    const spell = { ...LAMP, level: Math.max(1, totalOf(box.world) + more) }
    const invent = (more) =>
      ideas.push(
        ...[[], ...(apprentice ? [['Pupil']] : [])].map((assistants) => ({
          kind: 'invent',
          who: 'Maga',
          spell,
          assistants,
          ...more,
        })),
      )
    invent()
    if (text) {
      const id = box.book({ title: LAMP.name, kind: 'labText', subject: 'CrIg', level: spell.level })
      invent({ text: id })
    }
    return { kind, spell }
  })
  return { box, plans, aims, ideas: ideas.map((idea) => Activity.parse(idea)) }
}

const isMet = (world, aims) => {
  const who = world.state.characters.get('Maga')
  return aims.every((aim) =>
    aim.kind === 'score'
      ? score(world.rules, who, aim.subject) >= aim.score
      : aim.kind === 'spell'
        ? who.spells.size
        : totalOf(world) >= aim.total,
  )
}

/** The next season, unless the maga's part breaks a rule or takes what another has booked. */
const played = (before, activity, others) => {
  if (others.some(({ who }) => peopleIn(activity).includes(who))) return undefined
  const made = []
  const moves = [activity, ...others].map((input, at) => ({
    key: input.who,
    input,
    id: 2 * before.season + at,
  }))
  const source = {
    nextId: 1,
    moves: (_, phase) => (phase === 1 ? moves : []),
    offered: () => null,
    roller: () => new MeanDice(),
    keep: (entry) => made.push(entry) && entry,
  }
  const world = openSeason({ ...before, state: fork(before.state) }, before.season, source)
  playSeason(world, source)
  return made[0].account.warnings.length ? undefined : openSeason(world, world.season + 1, source)
}

const keyOf = ({ state }) =>
  JSON.stringify(
    [...state.characters.values()].map(({ xp, read, projects, spells }) => [
      [...xp].sort(),
      [...read.keys()].filter((id) => state.books.get(id).kind !== 'summa').sort(),
      [...projects.values()].map(({ points }) => points),
      spells.size,
      state.vis.get('covenant').get('Creo'),
    ]),
  )

const shortest = ({ box, aims, ideas }, othersIn, deepest) => {
  let worlds = [box.world]
  for (let seasons = 0; ; seasons++) {
    if (worlds.some((world) => isMet(world, aims))) return seasons
    if (seasons === deepest) return Infinity
    const next = worlds.flatMap((world) =>
      ideas.flatMap((idea) => played(world, idea, othersIn(seasons)) ?? []),
    )
    worlds = [...new Map(next.map((world) => [keyOf(world), world])).values()]
  }
}

test(
  'a plan is as short as the best of every order, and reaches the goal in the season named',
  () => {
    let reached = 0
    fc.assert(
      fc.property(sagas, (given) => {
        const saga = built(given)
        const { box, plans, aims } = saga
        const othersIn = (season) =>
          plans.flatMap(([after, one]) => (after === season ? Activity.parse(one) : []))
        const course = plan(box, aims, { plans, limits: { leaveLab: true } })
        const seasons = course.reachable ? course.seasons : Infinity
        expect(shortest(saga, othersIn, Math.min(DEEPEST, seasons - 1))).toBe(Infinity)
        if (!course.reachable) return void expect(course.why).toBeTruthy()
        reached++
        if (seasons <= DEEPEST) expect(course.proven).toBe(true)
        expect(course.atLeast).toBeLessThanOrEqual(seasons)
        const worlds = [box.world]
        for (const [at, { activity }] of course.steps.entries())
          worlds.push(played(worlds[at], activity, othersIn(at)))
        expect(worlds.findIndex((world) => isMet(world, aims))).toBe(seasons)
      }),
      { seed: Number(process.env.SEED ?? 1220), numRuns: RUNS, endOnFailure: true },
    )
    expect(reached).toBeGreaterThan(RUNS / 2)
  },
  8000 * RUNS,
)

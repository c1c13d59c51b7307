import { describe, expect, test } from 'vitest'
import { Planner } from '#rules/planning/goals/planner'
import { parseGoal } from '#rules/planning/goals/parse-goal'
import { Activity } from '#shared/activities'
import { ARTS } from '#shared/arts'
import { ambitionOf, covenant, outlookOf, plan, titles } from './support'

const leaveLab = { limits: { leaveLab: true } }
const stock = (box, pawns, store = 'covenant') => box.state.vis.set(store, new Map(Object.entries(pawns)))

/** Her Creo Ignem and Creo Corpus Lab Totals are 5 + 5 + 2 + 3 + 3 = 18. */
const withMaga = (figures = {}, setting = {}) => {
  const box = covenant(setting)
  const scores = { Creo: 5, Ignem: 5, Corpus: 5, 'Magic Theory': 3, ...figures.scores }
  box.magus('Maga', { age: 30, counts: { int: 2 }, ...figures, scores })
  return box
}

describe('a score', () => {
  test('a tractatus is kept for above the summa’s level, though its Quality is higher', () => {
    const box = withMaga({ scores: { Creo: 0 } })
    box.book({ title: 'Tractatus', kind: 'tractatus', subject: 'Creo', quality: 13 })
    box.book({ title: 'Summa', subject: 'Creo', level: 5, quality: 8 })
    const course = plan(box, ['Creo 7'])
    expect(titles(course)).toEqual(['Read Summa', 'Read Summa', 'Read Tractatus'])
    expect(course).toMatchObject({ proven: true, chart: [{ label: 'Creo', values: [0, 3, 5, 7] }] })
  })

  test('one that is out of reach says why, and what to buy', () => {
    const box = withMaga()
    box.book({ subject: 'Creo', level: 10, quality: 10 })
    const { reachable, why, purchase } = plan(box, ['Creo 15'])
    expect(reachable).toBe(false)
    expect(why).toMatch(/^Creo reaches only 10 of 15: the best summa stops at 10, there are no tractatus/)
    // 105 xp, at 15 a season.
    expect(purchase).toBe('With a Creo summa of level 15 and quality 15, it takes 7 seasons.')
  })

  test('the best purchase says what it saves', () => {
    const box = withMaga()
    box.book({ subject: 'Creo', level: 15, quality: 10 })
    expect(plan(box, ['Creo 15'])).toMatchObject({
      seasons: 11,
      purchase: 'A Creo summa of level 15 and quality 15 saves 4 seasons.',
    })
  })

  test('one that is reached takes no season', () =>
    expect(plan(withMaga(), ['Creo 5'])).toMatchObject({ reachable: true, seasons: 0, proven: true }))

  test('a reader without Latin is told so', () => {
    const box = withMaga({ scores: { Latin: 2 } })
    box.book({ subject: 'Creo', level: 15, quality: 10 })
    expect(plan(box, ['Creo 6']).why).toContain('Reading needs Latin 4')
  })

  test('vis is studied at the mean of a stress die, within her limit and without robbing a plan', () => {
    const box = withMaga()
    box.magus('Other', { scores: { Creo: 5 } })
    stock(box, { Creo: 3 })
    // 15 + 2 × (5.75 + 3) passes 28, for 1 pawn and then 2.
    const course = plan(box, ['Creo 7'])
    expect(course).toMatchObject({ seasons: 2, pawns: 3, steps: [{ hasDice: true }, { hasDice: true }] })
    expect(course.steps[0].details).toContain('Creo +8.75 · 5 → 6')
    expect(plan(box, ['Creo 7'], { limits: { vis: 2 } }).reachable).toBe(false)
    const plans = [[6, { kind: 'studyVis', who: 'Other', art: 'Creo' }]]
    expect(plan(box, ['Creo 7'], { plans, limits: { teachers: ['Other'] } }).reachable).toBe(false)
  })

  test('a teacher is had only in seasons that no plan or routine takes, unless he is obliging', () => {
    const box = withMaga()
    box.magus('Master', { scores: { Creo: 12, Teaching: 3 } })
    const away = { kind: 'other', who: 'Master', title: 'Away' }
    // 3 + 3 + 6 a season.
    expect(titles(plan(box, ['Creo 8'], { plans: [[0, away]] }))).toEqual([
      'Waiting',
      ...Array(2).fill('Taught Creo by Master'),
    ])
    const routines = () => [Activity.parse(away)]
    expect(plan(box, ['Creo 8'], { routines }).reachable).toBe(false)
    expect(plan(box, ['Creo 8'], { routines, limits: { obliging: ['Master'] } }).seasons).toBe(2)
    expect(plan(box, ['Creo 8'], { limits: { teachers: ['Master'] } }).reachable).toBe(false)
  })

  test('owed seasons, pins, her own plans and books to avoid are kept to', () => {
    const box = withMaga()
    const [good, poor] = [20, 10].map((quality) =>
      box.book({ title: `Q${quality}`, subject: 'Creo', level: 12, quality }),
    )
    const pins = [{ season: box.season, activity: { kind: 'read', who: 'Maga', book: poor } }]
    const plans = [[2, { kind: 'other', who: 'Maga', title: 'Tribunal' }]]
    const course = plan(box, ['Creo 10'], { pins, plans, limits: { owed: [1] } })
    expect(course.steps.map(({ status }) => status)).toEqual(['pinned', 'owed', 'kept', 'chosen', 'chosen'])
    expect(course.proven).toBe(true)
    expect(plan(box, ['Creo 10'], { limits: { books: [good] } }).seasons).toBe(4)
    expect(plan(box, ['Creo 12'], { plans, limits: { replan: true } }).seasons).toBe(4)
  })

  test('a companion has two free seasons a year', () => {
    const box = covenant()
    box.add('Maga', { kind: 'companion' })
    // 15 xp, at 4 a season.
    expect(plan(box, ['Swim 2']).steps.map(({ status }) => status)).toEqual([
      'chosen',
      'chosen',
      'owed',
      'owed',
      'chosen',
      'chosen',
    ])
  })

  test('Elemental Magic raises Ignem from a book on Aquam', () => {
    const box = withMaga({ traits: ['Elemental Magic'] })
    box.book({ subject: 'Aquam', level: 15, quality: 12 })
    expect(plan(box, ['Ignem 7']).seasons).toBe(3)
  })

  test('the 4th edition allows three levels a season', () => {
    const box = withMaga({ scores: { Creo: 0, 'Speak Latin': 5, 'Scribe Latin': 3 } }, { edition: 4 })
    box.book({ subject: 'Creo', level: 15, quality: 30 })
    expect(plan(box, ['Creo 9'])).toMatchObject({ seasons: 3, proven: true })
  })

  test('being fit to take an apprentice takes 5 in every Art', () => {
    const box = withMaga({ scores: Object.fromEntries(ARTS.slice(2).map((art) => [art, 5])) })
    box.book({ subject: 'Intellego', level: 6, quality: 8 })
    expect(plan(box, ['apprentice'])).toMatchObject({ seasons: 2, proven: true })
  })
})

describe('work in the laboratory', () => {
  test('it raises the total first where that is quicker than more seasons of work', () => {
    const box = withMaga()
    // 3 points a season take five seasons. Creo 8 gives 6 a season, and Creo 10 gives 8.
    expect(plan(box, ['spell Cold Lamp CrIg 15'], leaveLab).seasons).toBe(5)
    box.book({ title: 'Summa', subject: 'Creo', level: 10, quality: 40 })
    const course = plan(box, ['spell Cold Lamp CrIg 15'], leaveLab)
    expect(titles(course)).toEqual(['Read Summa', 'Invent Cold Lamp', 'Invent Cold Lamp'])
    expect(course.proven).toBe(true)
  })

  test('a Lab Text or a teacher gives a spell in a season, and two spells too', () => {
    const box = withMaga()
    for (const [title, level] of [
      ['Cold Lamp', 10],
      ['Spark', 5],
    ])
      box.book({ title, kind: 'labText', subject: 'CrIg', level })
    expect(titles(plan(box, ['spell Cold Lamp', 'spell Spark']))).toEqual(['Invent Cold Lamp and Spark'])
    const { spell } = parseGoal(box.world, 'spell Blaze CrIg 18')
    box.magus('Master', { scores: { Creo: 10, Ignem: 10 } }).spells.set('blaze 18', spell)
    expect(titles(plan(box, ['spell Blaze']))).toEqual(['Taught spells by Master'])
  })

  test('her own apprentice assists, and another magus only if he is obliging', () => {
    const box = withMaga()
    box.magus('Sodalis', { counts: { int: 10 }, scores: { 'Magic Theory': 2 } })
    const goal = ['spell Cold Lamp CrIg 15']
    expect(plan(box, goal, leaveLab).seasons).toBe(5)
    expect(plan(box, goal, { limits: { obliging: ['Sodalis'] } }).seasons).toBe(1)
    box.add('Pupil', {
      kind: 'apprentice',
      master: 'Maga',
      counts: { int: 3 },
      scores: { 'Magic Theory': 2 },
    })
    expect(plan(box, goal).steps.map(({ activity }) => activity.assistants)).toEqual([['Pupil'], ['Pupil']])
  })

  test('a half-built laboratory is finished', () => {
    const box = withMaga()
    box.play({
      kind: 'lab',
      lab: { name: 'Tower', owner: 'Maga', size: 0, refinement: 0, traits: [{ name: 'Basic' }] },
    })
    expect(titles(plan(box, ['lab total CrIg 18']))).toEqual(['Laboratory: lose Basic'])
  })

  test('a Longevity Ritual waits for the Lab Total, and Vim is extracted to pay for it', () => {
    const box = withMaga()
    box.book({ title: 'Summa', subject: 'Corpus', level: 8, quality: 21 })
    stock(box, { Corpus: 6 })
    expect(titles(plan(box, ['longevity 5']))).toEqual(['Read Summa', 'Longevity Ritual'])
    stock(box, { Corpus: 4 })
    expect(titles(plan(box, ['longevity 4']))).toEqual(['Extract vis', 'Longevity Ritual'])
  })

  test('an invested device is opened and then instilled', () => {
    const box = withMaga()
    stock(box, { Vim: 4, Ignem: 1 })
    const { spell } = parseGoal(box.world, 'spell Glow CrIg 10')
    const course = plan(box, [{ kind: 'enchantment', name: 'Wand', device: 'invested', power: { spell } }])
    expect(titles(course)).toEqual(['Open Wand', 'Instil Glow in Wand', 'Instil Glow in Wand'])
    expect(course.pawns).toBe(5)
  })

  test('a familiar is bound once the Lab Total reaches the level of the bond', () => {
    const box = withMaga()
    box.book({ title: 'Summa', subject: 'Ignem', level: 7, quality: 13 })
    const familiar = { name: 'Ember', technique: 'Creo', form: 'Ignem', might: 5, size: -2 }
    expect(plan(box, [{ kind: 'familiar', familiar }]).why).toMatch(/Needs \d+ pawns of Ignem/)
    stock(box, { Ignem: 4 })
    expect(titles(plan(box, [{ kind: 'familiar', familiar }]))).toEqual(['Read Summa', 'Bind Ember'])
  })

  test('a Penetration total takes the spell, and then the Arts or the Ability', () => {
    const box = withMaga()
    // 5 + 5 + aura 3 + die 5 − level 5 is 13, and Penetration 1 takes two seasons of practice.
    const course = plan(box, ['penetration 14 Spark CrIg 5'])
    expect(titles(course).sort()).toEqual(['Invent Spark', 'Practice', 'Practice'])
    expect(course.chart.at(-1).values.at(-1)).toBe(14)
  })
})

describe('several magi', () => {
  const together = (box, ...goals) =>
    new Planner(
      outlookOf(box),
      ['Maga', 'Rival'].map((who) => ambitionOf(box, who, goals)),
      2000,
    ).finish()

  test('each reads one book while the other has the other', () => {
    const box = withMaga()
    box.magus('Rival', { scores: { Creo: 5, Ignem: 5 } })
    for (const subject of ['Creo', 'Ignem']) box.book({ subject, level: 10, quality: 20 })
    const [maga, rival] = together(box, 'Creo 10', 'Ignem 10')
    expect([maga, rival]).toMatchObject(Array(2).fill({ seasons: 4, alone: 4, proven: true }))
    expect(titles(maga).filter((title, at) => title === titles(rival)[at])).toEqual([])
  })

  test('the better book is shared, so that neither bears all the delay', () => {
    const box = withMaga()
    box.magus('Rival', { scores: { Creo: 5 } })
    for (const quality of [15, 5]) box.book({ subject: 'Creo', level: 15, quality })
    // 105 xp: 7 seasons alone, and 7 and 12 if one kept the better book.
    const courses = together(box, 'Creo 15')
    expect(Math.max(...courses.map(({ seasons }) => seasons))).toBe(11)
    expect(courses).toMatchObject(Array(2).fill({ alone: 7, proven: false }))
  })
})

test('a search gives the same plan however it is cut into steps', () => {
  const box = withMaga()
  for (let at = 0; at < 12; at++)
    box.book({ subject: ['Creo', 'Ignem', 'Magic Theory'][at % 3], kind: 'tractatus', quality: 6 + (at % 5) })
  const start = () => new Planner(outlookOf(box), [ambitionOf(box, 'Maga', ['spell Blaze CrIg 22'])], 800)
  const sliced = start()
  while (!sliced.advance(7).finished);
  expect(sliced.advance(0).courses).toEqual(start().finish())
})

describe('typed goals', () => {
  const read = (text) => parseGoal(withMaga().world, text)

  test.each([
    ['creo  15', { subject: 'Creo', score: 15 }],
    ['magic theory: 6', { subject: 'Magic Theory', score: 6 }],
    ['spell pilum of fire', { spell: { name: 'Pilum of Fire', level: 20 } }],
    ['spell Cold Lamp (CrIg 15)', { spell: { name: 'Cold Lamp', form: 'Ignem', level: 15 } }],
    ['Spell Cold Lamp Creo Ignem 15', { spell: { name: 'Cold Lamp', technique: 'Creo' } }],
    ['spell Hot Wall Cr(Re)Ig 25', { spell: { name: 'Hot Wall', requisites: ['Rego'] } }],
    ['spell Aegis of the Hearth 30', { spell: { form: 'Vim', level: 30 } }],
    ['lab total CrCo 40', { kind: 'labTotal', form: 'Corpus', total: 40 }],
    ['Penetration 3', { kind: 'score', score: 3 }],
    ['Longevity Ritual of 10', { kind: 'longevity', bonus: 10 }],
  ])('%s', (text, goal) => expect(read(text)).toMatchObject(goal))

  test.each([
    ['Creo', /is not a goal/],
    ['Flying pigs 4', /is not a goal/],
    ['lab total Creo 40', /is not a goal/],
    ['Creo 9999', /too high/],
    ['spell Nothing at All', /give its Arts and level/],
    ['spell Aegis of the Hearth', /any level/],
  ])('%s is refused', (text, why) => expect(() => read(text)).toThrow(why))
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { importing } from './support'

/** The Import law, and what it rests on. */

const block = (name, { str = 2, brawl = 3, virtues = 'Tough' } = {}) =>
  `${name}\nCharacteristics: Int 0, Per +1, Pre -1, Com 0, Str +${str}, Sta +1, Dex 0, Qik 0\nAge: 30\nVirtues: ${virtues}\nAbilities: Brawl ${brawl}, Swim 1\n`

const LAYOUTS = [
  (rows) => rows.map((row) => row.join(',')).join('\n'),
  (rows) => rows.map((row) => row.toReversed().join('\t')).join('\n'),
  (rows) => `Our records;;\r\n${rows.map((row) => row.join(';')).join('\r\n')}`,
  ([head, ...rows]) =>
    [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n'),
  (rows) => `{|\n${rows.map((row) => `| ${row.join(' || ')}`).join('\n|-\n')}\n|}`,
  (rows) => `[table]${rows.map((row) => `[tr][td]${row.join('[/td][td]')}[/td][/tr]`).join('')}[/table]`,
]

const of = fc.constantFrom
const upTo = (max) => fc.integer({ min: 1, max })
const WHEN = of('Spring 1220', 'Summer 1220', 'Autumn 1220')
const SEASONS = ['Spring 1220', 'Summer 1220', 'Autumn 1220', 'Winter 1220', 'Spring 1221', 'Summer 1221']
const NAMES = ['Wat', 'Hob', 'Mab', 'Ned', 'Oswin', 'Piers']
/** Each kind's headings, the cell that tells a row from the others, and the other cells. */
const TABLES = [
  [
    ['Title', 'Art', 'Level', 'Quality', 'Author', 'Owner'],
    (at) => `Book of ${NAMES[at]}`,
    [of('Ignem', 'Vim'), upTo(20), upTo(20), of('Zeno', 'Anselm', ''), of('Isaura', '')],
  ],
  [['Note', 'Season', 'Art', 'Pawns'], (at) => `from ${NAMES[at]}`, [WHEN, of('Creo', 'Vim'), of(5, 6, -2)]],
  [
    ['Name', 'Role', 'Born', 'Player'],
    (at) => NAMES[at],
    [of('Cook', 'Guard'), of(1190, 1191), of('Ann', 'Ben', '')],
  ],
  [
    ['Source', 'Art', 'Per year', 'Season'],
    (at) => `Well of ${NAMES[at]}`,
    [of('Creo', 'Vim'), upTo(9), of('Spring', 'Autumn')],
  ],
  [['Art', 'Stock'], (at) => ['Creo', 'Muto', 'Rego', 'Aquam', 'Ignem', 'Vim'][at], [upTo(30)]],
  [
    ['Season', 'Character', 'Activity', 'Subject', 'XP'],
    (at) => SEASONS[at],
    [of('Isaura'), of('practice', 'adventure'), of('Brawl', 'Swim'), upTo(9)],
  ],
]

const versions = of(...TABLES).chain(([headings, key, cells]) => {
  const row = fc.record({
    before: fc.tuple(...cells),
    after: fc.tuple(...cells),
    fate: of('same', 'same', 'changed', 'gone', 'added'),
  })
  return fc
    .tuple(fc.array(row, { minLength: 3, maxLength: 6 }), of(...LAYOUTS), of(...LAYOUTS))
    .map(([rows, first, second]) => {
      const all = rows.map((one, at) => ({ ...one, key: key(at), fate: at < 2 ? 'same' : one.fate }))
      return [
        first([
          headings,
          ...all.filter(({ fate }) => fate !== 'added').map(({ key, before }) => [key, ...before]),
        ]),
        second([
          headings,
          ...all
            .filter(({ fate }) => fate !== 'gone')
            .map(({ key, fate, before, after }) => [key, ...(fate === 'same' ? before : after)]),
        ]),
      ]
    })
})

const verdictsOf = ({ sources: [{ parts, gone }] }) => [
  ...parts.flatMap((part) => part.rows ?? part),
  ...gone,
]

test('a source twice is the source once, and its corrected version with every difference taken is that version', async () => {
  const { call, take, review, add, session, exported } = await importing({ start: 'Spring 1220' })
  await add('Isaura')
  const sorted = (things) =>
    [...things].map((thing) => JSON.stringify(thing, Object.keys(thing).sort())).sort()
  const holdings = async () => {
    const { state } = session.saga.at(1222 * 4)
    const people = [...state.characters.values()].map(({ id, facts, xp }) => ({
      ...facts,
      ...session.saga.profile(id),
      ...Object.fromEntries(xp),
    }))
    return [
      sorted(state.books.values()),
      sorted(state.visSources.values()),
      sorted(people),
      (await call('vis.view', { at: 1222 * 4 })).all,
    ]
  }
  const start = await exported()
  const undoAll = async () => {
    while ((await exported()) !== start) await call('saga.undo')
  }
  await fc.assert(
    fc.asyncProperty(versions, async ([first, corrected]) => {
      await undoAll()
      await take(corrected)
      const expected = await holdings()
      await undoAll()
      await take(first)
      const once = await exported()
      await take(first)
      expect(await exported()).toBe(once)
      const questions = verdictsOf(await review(corrected)).flatMap(({ question }) => question ?? [])
      await take({
        name: 'notes.txt',
        text: corrected,
        choices: Object.fromEntries(questions.map(({ key }) => [key, 'take'])),
      })
      expect(await holdings()).toEqual(expected)
    }),
    { seed: 1220, numRuns: 40 },
  )
}, 60_000)

test('a ledger’s figure and note are corrected, and a row that has gone stays unless she removes it', async () => {
  const { take, vis, review } = await importing()
  await take('Season,Art,Pawns,Note\nSp 1220,Vim,5,harvest\nSp 1220,Creo,2,gift\nSp 1220,Rego,1,won')
  const text = 'Season,Art,Pawns,Note\nSp 1220,Vim,6,harvest\nSp 1220,Creo,2,a gift from Zeno'
  expect(
    verdictsOf(await review(text)).map(({ differences, reading }) => differences?.[0] ?? reading),
  ).toEqual(['Pawns: +5 → +6', 'What for: gift → a gift from Zeno', 'Rego +1, Spring 1220, won'])
  expect((await take({ name: 'later.csv', text })).warnings.join()).toContain('no longer in the source')
  expect(await vis()).toEqual({ Vim: 6, Creo: 2, Rego: 1 })
})

test('a ledger’s next page is no correction of its last', async () => {
  const { take, vis } = await importing()
  await take('Season,Art,Pawns,Note\nSp 1220,Vim,5,harvest\nSu 1220,Creo,2,gift')
  await take('Season,Art,Pawns,Note\nSu 1220,Creo,2,gift\nSp 1221,Vim,5,harvest')
  await take('Season,Art,Pawns,Note\nSp 1221,Vim,-4,Aegis')
  expect(await vis()).toEqual({ Vim: 6, Creo: 2 })
})

test('what has changed in play stays, and so does a change that she leaves', async () => {
  const { take, call, sheet, review, vis } = await importing()
  await take(block('Odo'), 'Vim: 9\nCreo: 1')
  await call('journal.record', {
    event: { kind: 'award', who: (await sheet('Odo')).id, subject: 'Swim', xp: 10 },
  })
  await call('journal.record', { event: { kind: 'vis', art: 'Vim', pawns: -4 } })
  const text = block('Odo', { brawl: 4, virtues: 'Warrior' })
  const [{ question }] = verdictsOf(await review(text))
  await take({ name: 'odo', text, choices: { [question.key]: 'leave' } })
  expect((await sheet('Odo')).abilities).toMatchObject([{ score: 3 }, { score: 2 }])
  await take(text, 'Vim: 9\nCreo: 1')
  expect(await sheet('Odo')).toMatchObject({
    abilities: [{ score: 4 }, { score: 2 }],
    virtues: [{ name: 'Warrior' }],
  })
  expect(await vis()).toEqual({ Vim: 5, Creo: 1 })
})

test('near names and namesakes are put to her', async () => {
  const { take, review, call } = await importing()
  const people = async () => (await call('people.list')).map(({ name }) => name).sort()
  await take('Name,Role\nDarius,Hoplite\nJohn the Cook,Cook')
  const text = block('Darius of Flambeau')
  const [{ question }] = verdictsOf(await review(text))
  await take({ name: 'apart', text, choices: { [question.key]: 'apart' } })
  expect(await people()).toContain('Darius of Flambeau')
  await call('saga.undo')
  expect((await take(text)).warnings.join()).toContain('Darius of Flambeau is taken to be Darius')
  expect(
    (
      await take([block('Odo'), block('Odo', { str: 3 }), block('John the Smith')].join('\n'))
    ).warnings.join(),
  ).toContain('taken for one person')
  expect(await people()).toEqual(['Darius', 'John the Cook', 'John the Smith', 'Odo'])
})

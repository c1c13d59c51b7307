import { expect, test } from 'vitest'
import { pointedIn } from '../../renderer/screens/import/pointing'
import { importing } from './support'

/** Each value of the preview is sure, doubtful or unread, and points to the words that it came from. */

const partOf = async (text) => (await (await importing()).review(text)).sources[0].parts[0]

const SHEET = `Berengaria
Characteristics: Int +3, Per 0, Pre 0, Com +1, Str 0, Sta +1, Dex 0
Age: 40
Virtues and Flaws: The Gift, Hermetic Magus, Way With Geese
Abilities: Latin 4, Magic Theory 3,
Awareness 2 (90), and so forth
Arts: Cr 5, Ig 7
Spells Known:
Pilum of Fire (CrIg 20) +13
Palm of Flame (CrIg 5) +30
Notes: She has had a Longevity Ritual of -6 since then.`

test('in a stat block', async () => {
  const values = (await partOf(SHEET)).figures.flatMap(({ values }) => values)
  const unsure = values.filter(({ certainty }) => certainty !== 'sure')
  expect(unsure.map(({ text, certainty }) => `${text}: ${certainty}`)).toEqual([
    'Qik 0: unread',
    '+6: doubtful',
    'Way With Geese: doubtful',
    'Awareness 2: doubtful',
    'and so forth: unread',
    'Palm of Flame (CrIg 5) +13: doubtful',
  ])
  const pointed = (start) => {
    const { line, parts } = pointedIn(
      SHEET.split('\n'),
      values.find(({ text }) => text.startsWith(start)),
    )
    return [line, parts?.[1]]
  }
  expect(['Com', '40', 'Awareness', 'Ignem', 'Palm'].map(pointed)).toEqual([
    [2, 'Com'],
    [3, '40'],
    [6, 'Awareness'],
    [7, 'Ig'],
    [10, 'Palm of Flame'],
  ])
})

test.each([
  [
    'Title,Subject,Level,Quality\nA,Vim,9,8\nB,Vim,many,8\nC,Creo,9,',
    [undefined, { 2: 'unread' }, { 3: 'doubtful' }],
  ],
  [
    'Season,Art,Pawns,Balance\nSpring 1220,Vim,4,4\nSpring 1220,Vim,2,9\nSpring 1220,Vin,2,',
    [undefined, { 3: 'doubtful' }, { 1: 'unread' }],
  ],
])('in a table (%#)', async (text, expected) =>
  expect((await partOf(text)).rows.map(({ unsure }) => unsure)).toEqual(expected),
)

test('a ledger’s row with an Art and no pawns is unread', async () => {
  const { rows } = await partOf('Season,Art,Pawns\nSpring 1220,Vim,4\nSpring 1220,Creo,n/a')
  expect(rows[1]).toMatchObject({ fate: 'problem', unsure: { 2: 'unread' } })
})

test('a roster without its names makes nobody of its headings', async () =>
  expect(
    (await importing()).take('Role,Born\nArcher,1195\nGuard,1190\nCook,1188\nScout,1199'),
  ).rejects.toThrow())

test.each(['\r', ' \n', '\r\n'])('front matter is read with the line end %j', async (end) => {
  const { take, call } = await importing()
  const page = [
    '---',
    'title: Odo',
    'secret: true',
    '---',
    SHEET.split('\n')[1],
    'Abilities: Brawl 3',
    '',
  ].join(end)
  await take({ name: 'page.md', text: page })
  expect((await call('people.list')).map(({ name }) => name)).toEqual(['Odo'])
  expect(await call('secrets.ask', { player: '', method: 'people.list' })).toEqual([])
})

test('a paste is undone under the name of what it held', async () => {
  const { take, call } = await importing()
  await take(
    { name: 'Pasted text', text: SHEET },
    { name: 'Pasted text 2', text: 'Title,Art,Quality\nA,Vim,8\nB,Vim,9' },
  )
  expect(JSON.stringify(await call('saga.status'))).toContain('import Berengaria and 2 books')
})

test('a magus who knows a Ritual comes in', async () =>
  expect(await partOf(SHEET.replace('Notes:', 'Aegis of the Hearth (ReVi 20) +1\nNotes:'))).toMatchObject({
    fate: 'new',
  }))

import { describe, expect, test } from 'vitest'
import { importing, input } from './support'

const taking = async (...sources) => {
  const saga = await importing()
  return { ...saga, ...(await saga.take(...sources)) }
}

describe('books', () => {
  test.each([
    [
      'counted-books.txt',
      [
        'Lessons of the Porch|summa|Philosophiae|4|10',
        ...[1, 2, 3, 4].map((n) => `Letters on Causes ${n}|tractatus|Philosophiae|-|9`),
      ],
    ],
    [
      'unknown-heading.txt',
      ['A First Grammar|summa|Artes Liberales|3|12', 'The Book of Sleepers|summa|Dream Interpretation|5|9'],
    ],
    [
      'library-sum.csv',
      [
        'Sum of All Flames|summa|Ignem|10|14',
        'Thin Book|tractatus|Vim|-|9',
        'Total Mastery|summa|Rego|10|14',
      ],
    ],
    [
      'plural-summae.txt',
      [
        'Untitled (Rego)|summa|Rego|11|14',
        'Untitled (Terram)|summa|Terram|8|17',
        'Untitled (Vim)|summa|Vim|6|21',
      ],
    ],
  ])('%s', async (name, expected) => {
    expect(await (await taking(input(name))).books()).toEqual(expected)
  })

  test('Qty is copies, and Quality only in its absence and with a doubt', async () => {
    const { call } = await taking(input('library-qty.csv'))
    expect(await call('library.list')).toMatchObject([
      { copies: 2, quality: 14 },
      { copies: 1, quality: 9 },
    ])
    const { books, warnings } = await taking('Name of book,Art,Lvl,Qty\nAsh,Ig,9,12')
    expect([await books(), warnings]).toEqual([
      ['Ash|summa|Ignem|9|12'],
      [expect.stringContaining('taken for Quality')],
    ])
  })

  test.each([
    'Zeno of Tytalus, *Ash, Smoke and Soot*, summa on Ignem, Quality: 12; Level: 9 (21 BP)',
    'Zeno of Tytalus, Ash, Smoke and Soot, Ignem Summa, Level 9, Quality 12',
    '"Ash, Smoke and Soot" by Zeno of Tytalus (Ignem, L9Q12)',
    'L9 Q12 Ignem summa: Ash, Smoke and Soot, by Zeno of Tytalus',
    'Zeno of Tytalus, *Ash, Smoke* \n*and Soot*, Ig-\nnem summa, Level 9,\nQuality 12',
  ])('%j', async (text) => {
    const { call, warnings } = await taking(text)
    expect(await call('library.list')).toMatchObject([
      {
        title: 'Ash, Smoke and Soot',
        author: 'Zeno of Tytalus',
        kind: 'summa',
        subject: 'Ignem',
        level: 9,
        quality: 12,
      },
    ])
    expect(warnings).toEqual([])
  })

  test('several to a line, and Lab Texts that run on', async () => {
    const { books } = await taking(
      'Ash (Ignem Q9); Soot (Vim summa L5 Q11)\nDry Boots ReAq10 Cold Lamp CrIg 5 (Zeno) The Ferryman’s\nLong Pole ReHe 15',
    )
    expect(await books()).toEqual([
      'Ash|tractatus|Ignem|-|9',
      'Cold Lamp|labText|Creo Ignem|5|-',
      'Dry Boots|labText|Rego Aquam|10|-',
      'Soot|summa|Vim|5|11',
      'The Ferryman’s Long Pole|labText|Rego Herbam|15|-',
    ])
  })

  test('a price that the figures do not come to is a doubt', async () => {
    expect((await taking('Ash, Ignem summa, L9 Q12 (25 BP)')).warnings).toEqual([
      expect.stringContaining('come to 21'),
    ])
  })

  test.each([
    'Hi all,\nI think Sabina should invent Pilum of Fire CrIg 20 next season.\nSee you Friday',
    'Every other file, 2 in all, is kept.\nIn an entry, 1 is the least.',
    'Next week we could try Cold Lamp (CrIg 5), if there is time.',
  ])('%j is no library', async (text) => {
    await expect(taking(text)).rejects.toThrow('this is no stat block')
  })
})

describe('vis', () => {
  test.each([
    ['yield-as-stock.txt', { Creo: 6, Rego: 3, Aquam: 11, Terram: 8 }],
    ['blank-ending.md', { Creo: 13, Vim: 21 }],
    ['vis-balance-word.csv', { Creo: 3, Intellego: 2, Vim: 6 }],
    ['pawns-of.txt', { Terram: 5, Vim: 3, Rego: 1 }],
  ])('%s', async (name, expected) => {
    expect(await (await taking(input(name))).vis()).toEqual(expected)
  })

  test('a yield is a source', async () => {
    const { call } = await taking(input('yield-as-stock.txt'))
    expect((await call('vis.view')).sources).toMatchObject([
      { name: 'The weeping rock', art: 'Aquam', pawns: 3 },
      { name: 'The weeping rock', art: 'Terram', pawns: 2 },
    ])
  })

  test('a column of In and Out, an opening balance and a running one', async () => {
    const ledger =
      'Season,What,Art,Pawns,In/Out,Balance\nSp 1220,Opening balance,Vim,,,12\nSp 1220,Harvest,Vim,2,In,14\nSp 1220,Aegis,Vim,4,Out,10'
    const { vis, warnings } = await taking(ledger)
    expect([await vis(), warnings]).toEqual([{ Vim: 10 }, []])
    expect((await taking(ledger.replace(/10$/, '9'))).warnings).toEqual([
      expect.stringContaining('given as 9, and the rows add up to 10'),
    ])
    expect(await (await taking(ledger.replace('balance,Vim', 'balance,'))).vis()).toEqual({ Vim: 10 })
  })

  test('a printed total is a check', async () => {
    const { vis, warnings } = await taking('Season,What,Cr,Vi\nSp 1220,Harvest,5,5\nTotal,,5,6')
    expect([await vis(), warnings]).toEqual([
      { Creo: 5, Vim: 5 },
      [expect.stringContaining('Vim stands at 6')],
    ])
  })
})

test('a death rests on a column that says so, and on no word among the notes', async () => {
  const dead = async (source) =>
    (await (await taking(source)).call('people.list')).filter(({ alive }) => !alive).map(({ name }) => name)
  expect(await dead(input('roster-notes.csv'))).toEqual([])
  expect(await dead(input('roster-status.csv'))).toEqual(['Ned', 'Oz'])
  expect(await dead('Name,Born,Status\nWat,1190,Dead drunk\nHob,1190,Presumed dead')).toEqual([])
})

test.each([
  input('log-by-season.txt'),
  'Who,Spring 1220,Summer 1220\nSabina,practice Finesse,practice Finesse\nHamo,practice Brawl,practice Swim',
  'Year\tSeason\tSabina\tHamo\n1220\tSpring\tpractice Finesse\tpractice Brawl\n\tSummer\tpractice Finesse\tpractice Swim',
  'Sabina\nSpring 1220: practice Finesse\nSummer 1220: practice Finesse\nHamo\nSpring 1220: practice Brawl\nSummer 1220: practice Swim',
  'Sabina, Spring 1220: practice Finesse\nSabina, Summer 1220: practice Finesse\nSpring 1220 - Hamo: practice Brawl\nHamo (Summer 1220): practice Swim',
])('seasons as the lines of a post, %#', async (source) => {
  const { call, sheet } = await taking(source)
  expect(await call('journal.list', { kinds: ['practice'] })).toHaveLength(4)
  expect((await sheet('Sabina')).abilities).toMatchObject([{ name: 'Finesse', xp: 8 }])
})

test('an unreadable row holds up no other, and waits until it is mended', async () => {
  const { take, vis, call, warnings } = await taking('Season,Art,Pawns\nSp 1220,Vim,3\n,Creo,two\n,Rego,1')
  expect([await vis(), warnings]).toEqual([
    { Vim: 3, Rego: 1 },
    [expect.stringMatching(/line 3: Pawns “two”.*waits/)],
  ])
  const [{ key, text }] = await call('import.waiting')
  expect(text).toBe('Season\tArt\tPawns\nSp 1220\tCreo\ttwo')
  await take({ name: 'mended', text: text.replace('two', '2'), mends: key })
  expect([await vis(), await call('import.waiting')]).toEqual([{ Vim: 3, Rego: 1, Creo: 2 }, []])
  await take('Season,Art,Pawns\nSp 1220,Vim,3\n,Creo,2\n,Rego,1')
  expect(await vis()).toEqual({ Vim: 3, Rego: 1, Creo: 2 })
})

test('a year as a spreadsheet or another keyboard writes it', async () => {
  const { call } = await taking('Name,Born\nHob,1.190E+03\nWat,１１９０')
  expect(await call('people.list')).toMatchObject([{ age: 30 }, { age: 30 }])
})

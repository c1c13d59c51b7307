import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { season } from '../support/saga'
import { importing, table } from './support'

describe('libraries', () => {
  test.each([
    [
      'library-spreadsheet.csv',
      12,
      [
        'The Patient Shield|tractatus|Parma Magica|-|8',
        'Lantern of the Drowned Road|labText|Creo Ignem|15|-',
      ],
    ],
    [
      'library-markdown.md',
      11,
      ['Tide Tables of the Soul|summa|Aquam|16|11', 'On Deeper Wells|tractatus|Aquam|-|12'],
    ],
    [
      'library-mediawiki.txt',
      10,
      ['The Book of Eight Winds|summa|Auram|10|15', 'Untitled (Herbam)|summa|Herbam|6|15'],
    ],
    [
      'library-sections.txt',
      12,
      [
        'Hoof, Horn and Feather|summa|Animal|11|10',
        'Salt: Its Virtues|tractatus|Terram|-|7',
        'Wool into Mail|labText|Muto Animal|25|-',
      ],
    ],
  ])('%s', async (name, count, some) => {
    const { take, books } = await importing()
    await take(table(name))
    expect(await books()).toHaveLength(count)
    expect(await books()).toEqual(expect.arrayContaining(some))
  })

  test.each([
    ['a DokuWiki table', '^ Book ^ Art ^ L ^ Q ^\n| //Ash// | Ig | 9 | 12 |\n| Soot | ::: | | 8 |'],
    [
      'cells that span rows',
      '{|\n! Art !! Title !! Stats\n|-\n| rowspan="2" | Ig || Ash || 9/12\n|-\n| Soot || Q8\n|}',
    ],
    ['cells without headings', 'Ash\tSumma\tIgnem\t9\t12\nSoot\tTractatus\tIgnem\t\t8'],
    ['section rows', 'Title,Level,Quality\nIGNEM,,\nAsh,9,12\nSoot,,8'],
    ['ditto marks', 'Title,Art,Level,Quality\nAsh,Ig,9,12\nSoot,",,8'],
    [
      'columns lined up with spaces',
      'Title   Art     Level  Quality\nAsh     Ignem   9      12\nSoot    Ignem          8',
    ],
    ['a list', '- Ash (Ignem summa, Level 9, Quality 12)\n- Soot, tractatus on Ignem, Q8'],
  ])('%s', async (_form, text) => {
    const { take, books } = await importing()
    await take(text)
    expect(await books()).toEqual(['Ash|summa|Ignem|9|12', 'Soot|tractatus|Ignem|-|8'])
  })

  test('other separators, line ends, encodings and letter case change nothing', async () => {
    const text = table('library-spreadsheet.csv').replace('The Bridle', 'Le Frein Brisé')
    const saved = (delimiter, newline) =>
      Papa.unparse(Papa.parse<string[]>(text).data, { delimiter, newline })
    const read = async (source) => {
      const { take, books } = await importing()
      await take(source)
      return (await books()).join().toLowerCase()
    }
    const file = (content, encoding) => ({
      name: 'books',
      base64: Buffer.from(content, encoding).toString('base64'),
    })
    const clean = await read(text)
    expect(clean).toContain('le frein brisé|summa|rego|12|11')
    for (const source of [
      file(saved(';', '\r\n'), 'latin1'),
      file(`\ufeff${saved('\t', '\r')}`, 'utf16le'),
      text.toUpperCase(),
    ])
      expect(await read(source)).toBe(clean)
  })

  test('a title stays text, and a column of no known meaning goes to the notes', async () => {
    const { take, call } = await importing()
    await take('Title,Art,Quality,Binding\n=SUM(A1) <b>*bold*</b>,Vim,9,top')
    expect(await call('library.list')).toMatchObject([
      { title: '=SUM(A1) <b>*bold*</b>', notes: 'Binding: top' },
    ])
  })
})

describe('vis', () => {
  test.each([
    [
      'vis-wide.csv',
      {
        Creo: 4,
        Intellego: 2,
        Rego: 3,
        Animal: 7,
        Corpus: 8,
        Herbam: 7,
        Ignem: 2,
        Mentem: 2,
        Terram: 4,
        Vim: 8,
      },
    ],
    ['vis-long-semicolons.csv', { Intellego: 2, Animal: 3, Aquam: 2, Corpus: 2, Vim: 6 }],
    [
      'vis-stock-dokuwiki.txt',
      {
        Creo: 7,
        Muto: 3,
        Rego: 11,
        Animal: 12,
        Aquam: 1,
        Corpus: 18,
        Herbam: 6,
        Ignem: 2,
        Imaginem: 5,
        Terram: 21,
        Vim: 16,
      },
    ],
  ])('%s', async (name, closing) => {
    const { take, vis } = await importing()
    await take(table(name))
    expect(await vis()).toEqual(closing)
  })

  test('rows count at their own dates, also before the saga’s start', async () => {
    const { take, vis, call } = await importing({ start: 'Spring 1230' })
    await take('Season,Art,Pawns\nSp 1221,Creo,4\nFall 1222,Creo,-1\nFall 1222,Creo,-1')
    expect([await vis(season('Summer 1221')), await vis()]).toEqual([{ Creo: 4 }, { Creo: 2 }])
    expect((await call('saga.status')).current).toBe(season('Spring 1230'))
  })

  test('a ledger that has grown adds only its new rows', async () => {
    const { take, vis } = await importing()
    const ledger = 'Season,Art,Pawns\nSp 1220,Vim,3'
    await take(ledger)
    await take(`${ledger}\nSp 1220,Vim,3\nSu 1220,Vim,1`)
    expect(await vis()).toEqual({ Vim: 7 })
  })

  test('start, in, out and end: the end is taken, and a wrong sum warns', async () => {
    const { take, vis } = await importing()
    const { warnings } = await take('Art,Start,In,Out,End\nCreo,5,3,1,7\nVim,10,0,4,5\nTotal,15,3,5,12')
    expect(await vis()).toEqual({ Creo: 7, Vim: 5 })
    expect(warnings).toEqual(['notes.txt, line 3: Vim ends at 5, though its row adds up to 6. 5 is taken.'])
  })

  test('a new count sets the store, and an owner has a store of her own', async () => {
    const { take, add, call } = await importing()
    await add('Aurelia of Flambeau')
    await take('Creo: 4\nVim: 9')
    await take('Creo: 6\nVim: 9', 'Owner,Art,Pawns\nAurelia,Ignem,2')
    const { stores } = await call('vis.view')
    expect(stores.map(({ name, total }) => [name, total])).toEqual([
      ['The covenant', 15],
      ['Aurelia of Flambeau', 2],
    ])
  })
})

describe('rosters', () => {
  test('a spreadsheet gives ten people, one dead and one of unknown age', async () => {
    const { take, call, sheet } = await importing({ start: 'Spring 1223' })
    await take(table('roster-spreadsheet.tsv'))
    const people = await call('people.list')
    expect(people).toHaveLength(10)
    expect(people.filter(({ alive }) => !alive)).toMatchObject([{ name: 'Wibo', age: 46 }])
    expect(people.filter(({ age }) => age === null)).toMatchObject([{ name: 'Old Nan' }])
    expect(await sheet('Bertram')).toMatchObject({
      age: 42,
      decrepitude: { score: 1 },
      abilities: [{ name: 'Single Weapon', score: 6 }],
    })
    expect(await sheet('Imke')).toMatchObject({ kind: 'child', notes: "Sjoerd's daughter; Gifted?" })
  })

  test('a list’s ages are those of the year in its title', async () => {
    const { take, call } = await importing({ start: 'Spring 1225' })
    await take(table('roster-list.txt'))
    const ages = Object.fromEntries((await call('people.list')).map(({ name, age }) => [name, age]))
    expect(ages).toEqual({
      'Raoul the Quiet': 44,
      Perrette: 27,
      Guiot: 22,
      Huon: null,
      'Dame Aveline': 59,
      Thierry: 41,
      Mahaut: 38,
      Colin: 14,
      Jehanne: 9,
    })
  })
})

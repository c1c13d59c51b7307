import { describe, expect, test } from 'vitest'
import { Activity } from '#shared/activities'
import { offersFor } from '#rules/game/seasons/offers'
import { Table } from '../../../support/table'

const covenant = () => {
  const table = new Table()
  table.magus('Novice', { xp: { Ignem: 0 } })
  table.magus('Adept', { xp: { Ignem: 25 }, scores: { Creo: 10, 'Magic Theory': 5, Teaching: 2 } })
  table.magus('Master', { scores: { Ignem: 20 }, traits: ['Book Learner'] })
  const primer = table.book({ title: 'Primer', subject: 'Ignem', level: 7, quality: 21 })
  table.book({ title: 'Great Work', subject: 'Ignem', level: 16, quality: 9 })
  table.book({ title: 'Sparks', kind: 'tractatus', subject: 'Ignem', quality: 11 })
  table.book({ title: 'Ignorance of the Waters', subject: 'Aquam', level: 10, quality: 15 })
  table.book({ title: 'Cold Lamp', kind: 'labText', subject: 'CrIg', level: 10 })
  const ask = (who: string, text: string, others: unknown[] = []) =>
    offersFor({
      ...table.world,
      who: table.who(who),
      text,
      others: others.map((one, id) => ({ id, activity: Activity.parse(one) })),
    })
  return { table, primer, ask }
}

describe('What a cell offers', () => {
  test.each([
    ['Novice', ['Primer 21', 'Sparks 11', 'Great Work 9']],
    ['Adept', ['Sparks 11', 'Great Work 9', 'Primer 3']],
    ['Master', ['Sparks 14', 'Primer 0', 'Great Work 0']],
  ])('“read ig” ranks the Ignem books by what %s would gain', (who, ranking) => {
    const { heading, offers } = covenant().ask(who, 'read ig')
    expect(heading).toContain(`Best Ignem books for ${who}`)
    expect(offers.map(({ title, gain }) => `${title} ${gain?.xp}`).slice(0, -1)).toEqual(ranking)
    expect(offers.at(-1)?.activity.kind).toBe('other')
  })

  test('a book that someone else has drops down the list, and says why', () => {
    const { ask, primer } = covenant()
    const { offers } = ask('Novice', 'read ig', [{ kind: 'read', who: 'Adept', book: primer }])
    expect(offers[2]).toMatchObject({ title: 'Primer', warning: 'Adept has the only copy.' })
  })

  test.each([
    ['Adept', 're great', { kind: 'read' }],
    ['Adept', 'sparks', { kind: 'read' }],
    ['Adept', 'study ig', { kind: 'studyVis', art: 'Ignem' }],
    ['Adept', 'study ig vis', { kind: 'studyVis', art: 'Ignem' }],
    ['Adept', 'teach nov creo', { kind: 'teach', subject: 'Creo', pupils: ['Novice'] }],
    ['Novice', 'taught ig by mas', { kind: 'teach', who: 'Master', subject: 'Ignem' }],
    ['Adept', 'train nov magic th', { kind: 'train', subject: 'Magic Theory' }],
    ['Adept', 'practise fin', { kind: 'practice', shares: [{ subject: 'Finesse' }] }],
    ['Adept', 'work latin', { kind: 'work', shares: [{ subject: 'Latin' }] }],
    ['Adept', 'worship mus', { kind: 'worship', shares: [{ subject: 'Music' }] }],
    ['Adept', 'adventure the ford', { kind: 'adventure', title: 'The ford' }],
    ['Master', 'write summa on ig', { kind: 'write', book: 'summa', subject: 'Ignem' }],
    ['Adept', 'copy primer', { kind: 'copy' }],
    ['Adept', 'invent cold', { kind: 'invent', spell: { name: 'Cold Lamp' }, text: expect.any(String) }],
    ['Adept', 'invent Ember CrIg 20', { kind: 'invent', spell: { name: 'Ember', form: 'Ignem', level: 20 } }],
    ['Adept', 'extract vis', { kind: 'extract' }],
    ['Adept', 'at tribunal, folk ken 5', { kind: 'other', shares: [{ subject: 'Folk Ken', points: 5 }] }],
  ])('for %s, “%s” first offers %j', (who, text, activity) => {
    expect(covenant().ask(who, text).offers[0]?.activity).toMatchObject(activity)
  })

  test('work of several seasons says how many, and is offered again while it is unfinished', () => {
    const { table, ask } = covenant()
    const [offer] = ask('Adept', 'invent Ember CrIg 20').offers
    expect(offer?.seasons).toBe(5)
    table.spend(offer!.activity)
    expect(ask('Adept', 'invent').offers[0]).toMatchObject({
      seasons: 4,
      activity: { spell: { name: 'Ember' } },
    })
  })

  test.each([
    ['assist', { kind: 'extract', who: 'Adept' }, { assistants: ['Novice'] }],
    [
      'class',
      { kind: 'teach', who: 'Adept', subject: 'Magic Theory', pupils: ['Master'] },
      { pupils: ['Master', 'Novice'] },
    ],
  ])('“%s” joins what another is doing', (text, other, activity) => {
    const { offers } = covenant().ask('Novice', text, [other])
    expect(offers.find(({ joins }) => joins === 0)?.activity).toMatchObject(activity)
  })
})

import { describe, expect, test } from 'vitest'
import { readAbilities, readArts } from '#import/statblock/figures'
import { readEquipment } from '#import/statblock/body'
import { findBlocks } from '#import/statblock/blocks'
import { bodyOf } from '#import/statblock/labels'
import { readSpells } from '#import/statblock/spells'
import { readTraits } from '#import/statblock/traits'
import { importing } from './support'

/** A page may end at any ¶. */
const ORSOLA = `Orsola
Characteristics: Int +2, Per 0, Pre 0, Com 0,¶Str 0, Sta +1, Dex 0, Qik 0
Virtues and Flaws: The Gift, Hermetic Magus,¶Affinity with Ignem, Keen¶Vision, Driven, Proud
Abilities: Awareness 3 (birds),¶Brawl 2 (dodge), Guile¶1 (fast talk), Magic¶Theory 5 (Ignem), Swim 2
Arts: Cr 5, In 1, Mu 2,¶Pe 3, Re 5, An 0, Aq 0, Au 0, Co¶5, He 0, Ig 9, Im 0, Me 0, Te 0, Vi 4
Equipment: robes, ink,¶Dagger, lantern
Spells Known:
Moonbeam (CrIg 3/+15)¶Pilum of Fire (CrIg 20/+15)`

const PLACES = ORSOLA.split('¶').length - 1
const cutAt = (place, head) => {
  let at = 0
  return ORSOLA.replaceAll('¶', () => (at++ === place ? head : ' '))
}

const blocksOf = (text) => findBlocks(text.split('\n').map((one, at) => ({ line: at + 1, text: one }))).blocks
const scores = ({ items }) => items.map(({ name, score }) => `${name} ${score}`).join(', ')

const listsOf = (text) => {
  const [block] = blocksOf(text)
  return {
    characteristics: bodyOf(block, 'characteristics').replace(/\s+/g, ' ').trim(),
    traits: readTraits(bodyOf(block, 'traits')).items.map(({ name }) => name),
    abilities: scores(readAbilities(bodyOf(block, 'abilities'))),
    arts: readArts(bodyOf(block, 'arts')).items.map(({ score }) => score),
    equipment: readEquipment(bodyOf(block, 'equipment')).items.map(({ name }) => name.toLowerCase()),
    spells: readSpells(bodyOf(block, 'spells')).items.map(({ spell }) => spell.name),
  }
}

describe('a page’s header or footer amid a list', () => {
  test.each([
    '\n\n### Wizards of the Marsh\n\n',
    '\n\nWizards of the Marsh\n\n',
    '\nWizards of the Marsh\n',
    '\n\n47\n\n',
    '\n147\n',
    '\n- 47 -\n',
    '\nPage 4 of 12\n',
    '\n\n112\n\nWIZARDS OF THE MARSH\n\nChapter Three: The Fens\n\n',
    '\nWizards of the Marsh\n112\n',
    '\nWizards of the Marsh 112\n',
  ])('%j changes no list', (head) => {
    for (let place = 0; place < PLACES; place++)
      expect(listsOf(cutAt(place, head)), `at place ${place}`).toEqual({
        characteristics: 'Int +2, Per 0, Pre 0, Com 0, Str 0, Sta +1, Dex 0, Qik 0',
        traits: ['The Gift', 'Hermetic Magus', 'Affinity with Ignem', 'Keen Vision', 'Driven', 'Proud'],
        abilities: 'Awareness 3, Brawl 2, Guile 1, Magic Theory 5, Swim 2',
        arts: [5, 1, 2, 3, 5, 0, 0, 0, 5, 0, 9, 0, 0, 0, 4],
        equipment: ['robes', 'ink', 'dagger', 'lantern'],
        spells: ['Moonbeam', 'Pilum of Fire'],
      })
  })

  test('is a doubt where only the words around it give it away', async () => {
    const { take } = await importing()
    const { warnings } = await take(cutAt(3, '\nWizards of the Marsh\n'))
    expect(warnings).toContainEqual(expect.stringContaining('“Wizards of the Marsh” is taken for a page’s'))
  })

  test('does not end a stat block in a covenant’s write-up', async () => {
    const { take, sheet } = await importing()
    await take(`# Fen End\n\nAura: 3\n\n## Magi\n\n### ${cutAt(3, '\n\n### Wizards of the Marsh\n\n')}`)
    expect((await sheet('Orsola')).abilities).toContainEqual(
      expect.objectContaining({ name: 'Swim', score: 2 }),
    )
  })
})

describe('a short line that is no header', () => {
  const GROG = 'Characteristics: Int 0, Per 0, Pre 0, Com 0, Str +1, Sta +1, Dex 0, Qik 0'

  test.each([
    ['Latin\n4\nBrawl\n2\nSwim 1', 'Latin 4, Brawl 2, Swim 1'],
    ['Latin 4,\nEel Catching 3\nBrawl 2, Swim 1', 'Latin 4, Eel Catching 3, Brawl 2, Swim 1'],
    ['Latin 4,\nFen Country\nLore 2, Swim 1', 'Latin 4, Fen Country Lore 2, Swim 1'],
  ])('stays among the Abilities: %j', (list, abilities) =>
    expect(listsOf(`Wat\n${GROG}\nAbilities: ${list}`).abilities).toBe(abilities),
  )

  test('stays among Virtues that are one to a line', () =>
    expect(listsOf(`Wat\n${GROG}\nVirtues and Flaws:\nTough\nMarsh Born\nProud`).traits).toEqual([
      'Tough',
      'Marsh Born',
      'Proud',
    ]))

  test('names the next person', () =>
    expect(
      blocksOf(`Wat\n${GROG}\nAbilities: Brawl 2, Swim 1\n\nHob\n\n${GROG.slice(17)}`).map(
        ({ name }) => name,
      ),
    ).toEqual(['Wat', 'Hob']))
})

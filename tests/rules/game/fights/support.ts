import { newFight } from '../../../support/fight'

/** Wat has Attack 9, Defence 8 and Damage 6 with his sword and shield. The bandit has 5 in each, and no Soak. */
export const skirmish = async (options = {}, sheet = {}) => {
  const fight = await newFight(options)
  const wat = await fight.add('Wat', {
    facts: { kind: 'companion', confidence: 2 },
    confidencePoints: 3,
    scores: { 'Single Weapon': 5, Bows: 3, Brawl: 4, Ride: 5 },
    ...sheet,
  })
  await fight.call('journal.record', {
    event: {
      kind: 'equip',
      who: wat,
      items: ['Long Sword', 'Round Shield', 'Short Bow'].map((name) => ({ name, load: 0 })),
    },
  })
  await fight.start([wat])
  await fight.quick('foes', 'Bandit', { ability: 2 })
  return { ...fight, wat }
}

export const PILUM = { name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20 }
export const pilum = { spell: PILUM.name, technique: 'Creo', form: 'Ignem', level: 20, damage: 15 }

/** Invented actors, in the form that Foundry VTT's arm5e system exports. */

export const json = (value) => JSON.stringify(value, null, 2)

const item = (type, name, system, effects = []) => ({ name, type, system, effects })
const since14 = (key, type, value) => ({
  transfer: true,
  system: { changes: [{ key: `system.${key}`, type, value }] },
})
const upTo13 = (key, mode, value) => ({
  transfer: true,
  changes: [{ key: `system.${key}`, mode, value: `${value}` }],
})
const minor = { impact: { value: 'minor' } }
const design = (technique, form, baseLevel, range, duration, target, more = {}) => ({
  ...Object.fromEntries(
    Object.entries({ technique, form, range, duration, target }).map(([key, value]) => [key, { value }]),
  ),
  ...{ baseLevel, level: 1, ...more },
})

export const MAGA = {
  name: 'Oriel',
  type: 'player',
  system: {
    charType: { value: 'magus' },
    house: { value: 'mta' },
    description: { born: { value: 930 } },
    age: { value: 40 },
    states: { creationMode: true },
    con: { score: 1, points: 4 },
    warping: { points: 17 },
    sigil: { value: 'Wet footprints' },
    biography: '<p>Found in a <b>creel</b>.</p>',
    characteristics: { int: { value: 3 }, sta: { value: 1, aging: 1 } },
    arts: { techniques: { re: { xp: 21, finalScore: 99 } }, forms: { aq: { xp: 37 } } },
  },
  effects: [{ ...since14('bonuses.traits.aging', 'add', 6), transfer: false }],
  items: [
    item('virtue', 'Affinity with Aquam', minor, [since14('arts.forms.aq.xpCoeff', 'multiply', 1.5)]),
    item('virtue', 'Great Intelligence', minor, [upTo13('characteristics.int.value', 2, 1)]),
    item('virtue', 'Second Sight', minor, [upTo13('bonuses.skills.secondSight.xpMod', 2, 5)]),
    item('flaw', 'Proud - Minor', minor, [{ ...upTo13('characteristics.sta.value', 5, 9), disabled: true }]),
    item('ability', 'Théorie de la magie', { key: 'magicTheory', xp: 33, speciality: 'water' }),
    item('ability', 'Dead language', { key: 'deadLanguage', option: 'Latin', xp: 50 }),
    item('ability', 'Second Sight', { key: 'secondSight', xp: 10 }),
    item('personalityTrait', 'Aloof', { xp: 15 }),
    item('reputation', 'Weir witch', { xp: 5, type: 'local' }),
    item('weapon', 'Dagger of bog iron', { equipped: true }),
    item(
      'spell',
      'The Parted Pond',
      design('re', 'aq', 3, 'voice', 'conc', 'part', { xp: 5, masteryAbilities: 'still casting' }),
    ),
    item(
      'spell',
      'A Spring for Ever',
      design('cr', 'aq', 2, 'touch', 'moment', 'ind', { ritual: true, 'form-req': { te: true } }),
    ),
    item('vis', 'Pearls', { art: 'aq', quantity: 3 }),
    item('book', 'Eel Lore', {
      author: 'Oriel',
      topics: [
        { category: 'art', art: 'an', type: 'Summa', level: 5, quality: 11 },
        { category: 'ability', key: 'faerieLore', type: 'Tractatus', level: 1, quality: 8 },
      ],
    }),
    item('diaryEntry', 'Read of tides', {
      done: true,
      dates: [{ year: 1219, season: 'summer' }],
      progress: { arts: [{ key: 'aq', xp: 10 }] },
    }),
    item('wound', 'A bitten thumb', {}),
  ],
}

export const COVENANT = {
  name: 'Eelmarsh',
  type: 'covenant',
  system: { foundationYear: 1190, season: 'summer', modifiersLife: { magi: 1, mundane: -1 } },
  items: [
    item('vis', 'Amber', { art: 'vi', pawns: 7 }),
    item('visSourcesCovenant', 'The weir', { art: 'aq', pawns: 4, season: 'spring' }),
    item('laboratoryText', 'Dry Boots', design('pe', 'aq', 4, 'touch', 'sun', 'ind')),
    item('inhabitant', 'Old Tib', { category: 'servants', job: 'Cook', yearBorn: 1170, quantity: 1 }),
    item('inhabitant', 'Geese', { category: 'livestock', quantity: 12 }),
    item('flaw', 'Road', minor),
  ],
}

export const LABORATORY = {
  name: 'The Boathouse',
  type: 'laboratory',
  system: { owner: { value: 'Oriel' }, size: { value: 1 }, refinement: { value: 1 } },
  items: [
    item('virtue', 'Tame Otter', minor, [upTo13('safety.bonus', 2, 1), upTo13('specialty.aq.bonus', 2, 2)]),
  ],
}

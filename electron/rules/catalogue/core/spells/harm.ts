// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0).
import type { SpellHarm } from '#shared/contract/casting'

/** What the spells that strike someone do. Of a damage that varies or goes on, it has the first or the usual. */
export const SPELL_HARM: Partial<Record<string, SpellHarm>> = {
  'Mighty Torrent of Water': { damage: 10 },
  'Parching Wind': { damage: 10, armour: 'none' },
  'Curse of the Desert': { damage: 15, armour: 'none' },
  'Ice of Drowning': { damage: 15 },
  'Tower of Whirling Water': { damage: 15 },
  'The Incantation of Lightning': { damage: 30 },
  'Talons of the Winds': { damage: 4 },
  'Infernal Smoke of Death': { damage: 25, armour: 'half' },
  'The Wound That Weeps': { inflicts: 'light' },
  'Clenching Grasp of the Crushed Heart': { inflicts: 'fatal' },
  'Piercing Shaft of Wood': { damage: 10 },
  'Heat of the Searing Forge': { damage: 5 },
  'Pilum of Fire': { damage: 15 },
  'Arc of Fiery Ribbons': { damage: 10 },
  'Coat of Flame': { damage: 5 },
  'Ball of Abysmal Flame': { damage: 30 },
  'Wizard’s Icy Grip': { damage: 20, armour: 'none' },
  'The Crystal Dart': { damage: 5 },
  'Invisible Sling of Vilano': { damage: 5, aimed: true },
  'Wielding the Invisible Sling': { damage: 5 },
  'The Earth’s Carbuncle': { damage: 10 },
}

// Names and figures from Hermetic Projects (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { LabFeatureItem, LabTraitItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { labFeatureItems, labTraitItems } from '../rows'

// prettier-ignore
export const hermeticProjectsLabTraits = (): Chapters<LabTraitItem> => ({
  'Chapter 2: The Burning City': labTraitItems([
    ['Volcanic Minerals', 'virtue', 'free', 'Outfittings', { upkeep: -1 }, 'A volcano keeps it in rare ores.', { points: 1, among: ['Terram'] }],
    ['Dormant Volcano', 'virtue', 'free', 'Structure', { aesthetics: 1 }, 'It sits in a sleeping crater.', { points: 1, among: ['Ignem'] }],
    ['Active Volcano', 'flaw', 'major', 'Structure', { upkeep: 2, safety: -2, health: -1 }, 'It sits in a live crater, warded against the worst.', { gives: [{ on: 'Experimentation', points: 1 }, { on: 'Ignem', points: 3 }] }],
    ['Mineral Bath', 'virtue', 'minor', 'Outfittings', { safety: -1, health: 2 }, 'The owner thinks things over in a hot spring.', { gives: [{ on: 'Aquam', points: 1 }, { on: 'Longevity Rituals', points: 1 }] }],
    ['Volcanic Spirit Forge', 'virtue', 'minor', 'Supernatural', { upkeep: -1, safety: -1 }, 'A fire spirit keeps its furnace hot.', { gives: [{ on: 'Experimentation', points: 1 }, { on: 'Rego', points: 1 }, { on: 'Ignem', points: 1 }] }],
    ['Hell Portal', 'flaw', 'major', 'Supernatural', { safety: -2, warping: 2 }, 'A burning door in it leads to the Pit.', { gives: [{ on: 'Rego', points: 1 }, { on: 'Vim', points: 3 }] }],
  ]),
})

// prettier-ignore
export const hermeticProjectsLabFeatures = (): Chapters<LabFeatureItem> => ({
  'Chapter 2: The Burning City': labFeatureItems([
    ['Fumes', ['Perdo', 'Auram', 'Ignem'], 'A glass globe holds a volcano’s breath.'],
    ['Pool of Lava', ['Ignem', 'Terram'], 'Molten rock lies open in the room.'],
    ['Thermal Spring', ['Creo', 'Aquam', 'Ignem'], 'Hot water wells up through the floor.'],
    ['Volcanic Rock', ['Muto', 'Ignem', 'Terram'], 'A great block of cooled lava.'],
  ]),
})

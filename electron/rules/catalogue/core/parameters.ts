// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ParameterItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { parameterItems } from '../parameter-rows'

// prettier-ignore
export const coreParameters = (): Chapters<ParameterItem> => ({
  'Chapter 4: Virtues and Flaws': parameterItems([
    ['Water-way', 'range', 3, 'Atlantean Magic', 'Anything on the river, lake or sea that you touch.'],
    ['Storm', 'duration', 1, 'Atlantean Magic', 'Until the present storm blows over; Aquam and Auram only.'],
    ['Body-of-water', 'target', 3, 'Atlantean Magic', 'A whole river, lake or sea.'],
    ['Performance', 'duration', 1, 'Performance Magic', 'While you keep performing.'],
  ]),
  'Chapter 7: Hermetic Magic': parameterItems([
    ['Road', 'range', 2, 'Faerie Magic', 'Anything that you can sense along your own road.'],
    ['Bargain', 'duration', 3, 'Faerie Magic', 'Strikes when a deal with you is broken, with doubled Penetration.', { waits: true }],
    ['Fire', 'duration', 3, 'Faerie Magic', 'Until the flames that it is cast on die; Ignem and Imaginem only.'],
    ['Until', 'duration', 4, 'Faerie Magic', 'Ends when a stated thing happens.', { ritual: true }],
    ['Year + 1', 'duration', 4, 'Faerie Magic', 'A full twelvemonth and one day more.', { ritual: true }],
    ['Bloodline', 'target', 3, 'Faerie Magic', 'One person and all their descendants, born or to come.'],
    ['Held', 'duration', 1, 'Spell Timing', 'Waits while you concentrate, and then acts at once.'],
    ['Midday/Midnight', 'duration', 2, 'Spell Timing', 'Runs from the next quarter of the day to the one after.'],
    ['Season', 'duration', 3, 'Spell Timing', 'Runs from the next solstice or equinox to the one after.', { ritual: true }],
  ]),
})

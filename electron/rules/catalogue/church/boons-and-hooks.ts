// Names and figures from The Church (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SituationItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { situationItems } from '../rows'

// prettier-ignore
export const churchBoons = (): Chapters<SituationItem> => ({
  'Chapter 3: The Diocese': situationItems([
    ['Military Order', 'major', 'For a church: it barracks the knights of a fighting order.'],
    ['Anchorite', 'minor', 'For a church: a walled-in recluse strengthens its Divine aura.', { aura: 1, auraOf: 'Divine', otherNames: ['Anchoress', 'Anchorite/Anchoress'] }],
    ['Burial Rights', 'minor', 'For a church: its graveyard earns fees.', { addsIncome: 100 }],
    ['Chantry', 'minor', 'For a church: it is paid to sing for the dead, which takes a priest’s whole year.', { repeatable: true, addsIncome: 100 }],
    ['Chapter of Canons', 'minor', 'For a church: six priests or more share its benefices.', { addsIncome: 100 }],
    ['Church School', 'minor', 'For a church: it has masters and pupils.'],
  ]),
})

// prettier-ignore
export const churchHooks = (): Chapters<SituationItem> => ({
  'Chapter 3: The Diocese': situationItems([
    ['Corrupt', 'major', 'For a church: wicked priests have turned its aura.', { realm: 'Infernal' }],
    ['Heretics, of a church', 'major', 'Its own priests hold beliefs that could bring a crusade.'],
    ['Jurisdiction', 'major', 'For a church: it oversees many others, and hosts their synods.'],
    ['Absent Rector', 'minor', 'For a church: a curate does the work of a priest who lives elsewhere.'],
    ['Incompetent Curate', 'minor', 'For a lesser church: its curate is unfit for the post.'],
    ['Vast Sanctuary', 'minor', 'For a church: fugitives are safe for miles around, to the sheriff’s fury.'],
  ]),
})
